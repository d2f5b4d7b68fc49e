#include "games/campus/view/arguing.hpp"

namespace gloam::campus {

Odds odds_of(const Answer& answer, const Rules& rules, const Progress& progress) {
    return {.plausibility = rules.argument.belief.at(answer.ridiculousness - 1U),
            .charisma = rules.students[progress.student].charisma,
            .honesty = std::round(rules.argument.honesty * progress.honesty)};
}

bool can_use_first_aid(const Arguing& argument, const Rules& rules, const Bag& bag) {
    return bag.has(Item::first_aid_kit) && argument.composure < rules.argument.composure;
}

float lead_on_escaping(const Arguing& argument, const Rules& rules, int earlier_escapes) {
    constexpr float least = 1;
    const RunnerRules& runner = rules.runner;
    const float poise =
        static_cast<float>(argument.composure) / static_cast<float>(rules.argument.composure);
    const float lead = glm::mix(runner.lead.x, runner.lead.y, poise) -
                       runner.escape_cost * static_cast<float>(earlier_escapes);
    return std::clamp(lead, least, runner.most_lead);
}

} // namespace gloam::campus
