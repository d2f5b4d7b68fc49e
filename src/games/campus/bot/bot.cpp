#include "games/campus/bot/bot.hpp"

#include "core/files.hpp"
#include "core/overloaded.hpp"
#include "games/campus/bot/wits.hpp"
#include "match/skills.hpp"

namespace gloam::campus {

Bot::Bot(const Setup& setup, const std::string& skill, Random random)
    : setup_(&setup), skill_(skill_named<bot::Skill>(skill, data_path("campus/bots.toml"))),
      random_(random), sneaker_(setup, skill_) {}

Input Bot::think(const View& view) {
    constexpr Seconds reading{2.5F};
    const auto is_arrival = [](const Event& event) {
        return std::holds_alternative<Arrived>(event);
    };
    if (std::ranges::any_of(view.events, is_arrival)) sneaker_ = bot::Sneaker(*setup_, skill_);

    if (std::holds_alternative<Walking>(view.mode)) return sneaker_.think(view);
    if (const auto* running = std::get_if<Running>(&view.mode)) return run(view, *running);
    if (view.waited < ticks(reading)) return {};
    return {.choice = choose(view)};
}

int Bot::choose(const View& view) {
    const Progress& progress = view.progress;
    return on(
        view.mode, [&](const Enrolling&) { return static_cast<int>(progress.student); },
        [&](const Choosing& choosing) {
            const std::vector<LevelId> levels = setup_->campaign.levels_in(choosing.building);
            const auto is_open = [&](LevelId level) { return progress.is_open(level); };
            return static_cast<int>(std::ranges::count_if(levels, is_open)) - 1;
        },
        [&](const Arguing& argument) {
            if (argument.verdict) return 0;
            if (!random_.chance(skill_.wits)) return static_cast<int>(random_.below(answers_shown));
            return static_cast<int>(bot::best_ploy(*setup_, progress, argument));
        },
        [&](const InCourt&) -> int {
            const bool can_pay = progress.bag.counts[Item::coin] >= setup_->rules.court.fine;
            return can_pay ? InCourt::pay : InCourt::refuse;
        },
        // On every other page, the first choice goes on.
        [](const auto&) { return 0; });
}

Input Bot::run(const View& view, const Running& run) {
    const RunnerRules& rules = setup_->rules.runner;
    Input input;
    if (const Hurdle* hurdle = bot::next_hurdle(run)) {
        if (std::exchange(hurdle_at_, hurdle->x) != hurdle->x) {
            minds_hurdle_ = random_.chance(skill_.footing);
        }
        if (minds_hurdle_) input = bot::clearing(*hurdle, run, rules);
    }
    input.drink = run.lead <= rules.stumble && view.progress.bag.has(Item::energy_drink);
    return input;
}

} // namespace gloam::campus
