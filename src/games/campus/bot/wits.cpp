#include "games/campus/bot/wits.hpp"

namespace gloam::campus::bot {

Ploy best_ploy(const Setup& setup, const Progress& progress, const Arguing& argument) {
    constexpr int shaken = 7; // the most that one answer can cost, by the usual rules
    constexpr float worth_of_truth = 0.05F;
    const Rules& rules = setup.rules;
    if (argument.composure <= shaken && can_use_first_aid(argument, rules, progress.bag)) {
        return Ploy::first_aid;
    }

    // Composure is dearer, the less that she has for the suspicion that is left.
    const float price =
        static_cast<float>(argument.suspicion) / static_cast<float>(argument.composure);
    const auto worth = [&](Ploy ploy) {
        const Answer& answer = argument.offered(setup.dialogue, ploy);
        const float chance = odds_of(answer, rules, progress).sum() / 100;
        const float cost = static_cast<float>(answer.incrimination) - chance +
                           (1 - chance) * static_cast<float>(rules.argument.disbelief);
        return chance * static_cast<float>(std::min(answer.effectiveness, argument.suspicion)) -
               price * cost + worth_of_truth * static_cast<float>(answer.truthfulness);
    };
    return std::ranges::max({Ploy::first, Ploy::second, Ploy::third, Ploy::fourth}, {}, worth);
}

const Hurdle* next_hurdle(const Running& run) {
    const auto next = std::ranges::find_if(run.hurdles, [&](const Hurdle& hurdle) {
        return hurdle.box().max.x > run.her.box().min.x;
    });
    return next == run.hurdles.end() ? nullptr : &*next;
}

Input clearing(const Hurdle& hurdle, const Running& run, const RunnerRules& rules) {
    constexpr float ducking = 0.2F; // seconds ahead
    const float speed = speed_of(run, rules);
    const Rect box = hurdle.box();
    if (is_overhead(hurdle.hazard)) return {.sneak = box.min.x - run.her.x < speed * ducking};
    const float to_the_top = speed * stature::in_the_air.count() / 2;
    return {.jump = run.her.height == 0 && box.centre().x - run.her.x <= to_the_top};
}

} // namespace gloam::campus::bot
