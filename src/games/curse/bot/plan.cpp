#include "games/curse/bot/plan.hpp"

#include "core/overloaded.hpp"
#include "games/curse/bot/fighting.hpp"

namespace gloam::curse::bot {
namespace {

using NextStep = std::optional<Intent>;

constexpr float near_enough = 1;

NextStep next_step(const Pause& pause, const Situation& now) {
    if (now.time >= pause.until) return std::nullopt;
    return Intent{.watch = pause.toward};
}

NextStep next_step(const Stroll& stroll, const Situation& now) {
    if (now.is_near(stroll.to, near_enough)) return std::nullopt;
    return Intent{.goal = stroll.to};
}

NextStep next_step(const Fetch& fetch, const Situation& now) {
    if (std::ranges::count(now.recall.items(), fetch.item) == 0) return std::nullopt;
    return Intent{.goal = fetch.item.at};
}

NextStep next_step(const Investigate& look, const Situation& now) {
    const float good_view = now.rules.sight.reach / 3;
    if (now.is_near(look.place, good_view) && now.has_line_to(look.place)) return std::nullopt;
    return Intent{.goal = look.place, .gait = is_in_a_hurry(now) ? Gait::run : Gait::walk};
}

// She keeps her eye a few prints ahead, and goes a little past the last in case there are more.
NextStep next_step(FollowTrail& trail, const Situation& now) {
    constexpr Degrees onward{100};
    const float longest_gap = 2 * now.rules.run.stride;
    for (const Footprint& print : now.recall.prints()) {
        const Footprint& last = trail.print;
        if (print.witch_class == last.witch_class && print.at != last.at &&
            within(print.at, last.at, longest_gap) && now.is_near(last.at, 2 * longest_gap) &&
            in_arc(print.at - last.at, last.direction, onward) &&
            in_arc(heading(print.direction), last.direction, onward)) {
            trail.print = print;
        }
    }
    const Vec2 beyond = trail.print.at + heading(trail.print.direction) * longest_gap;
    if (now.time >= trail.until || now.is_near(beyond, near_enough)) return std::nullopt;
    return Intent{.goal = beyond};
}

NextStep next_step(const Hide& hide, const Situation& now) {
    constexpr float creeps_the_last = 2;
    if (now.time >= hide.until || now.is_cursed()) return std::nullopt;
    if (!now.is_near(hide.spot, creeps_the_last)) return Intent{.goal = hide.spot};
    if (now.self.cover == Cover::blown) return std::nullopt;
    return Intent{.goal = hide.spot, .gait = Gait::crouch};
}

NextStep next_step(const Hunt& hunt, const Situation& now) {
    const Stranger* prey = now.strangers.find(hunt.prey);
    return prey != nullptr ? NextStep(close_in_on(*prey, now)) : std::nullopt;
}

NextStep next_step(const StandGround& stand, const Situation& now) {
    const Stranger* foe = now.strangers.find(stand.foe);
    if (foe == nullptr || !now.is_threat(*foe)) return std::nullopt;
    return Intent{.watch = now.place_of(*foe)};
}

NextStep next_step(const Retreat& retreat, const Situation& now) {
    if (now.is_near(retreat.refuge, near_enough)) return std::nullopt;
    const Stranger* foe = now.strangers.find(retreat.from);
    return foe != nullptr ? get_away_from(*foe, retreat.refuge, now) : Intent{retreat.refuge};
}

NextStep next_step(const LeaveBlaze& leave, const Situation& now) {
    if (now.blaze_at(now.here()) == nullptr) return std::nullopt;
    return Intent{.goal = leave.to, .gait = Gait::run};
}

NextStep next_step(const BreakOut& escape, const Situation& now) {
    const Cage* cage = now.cage_around(now.here());
    return cage != nullptr ? NextStep(batter(*cage, escape.way, now)) : std::nullopt;
}

} // namespace

std::optional<Intent> carry_out(Plan& plan, const Situation& now) {
    return std::visit([&](auto& kind) { return next_step(kind, now); }, plan);
}

const Stranger* subject_of(const Plan& plan, const Situation& now) {
    return on(
        plan, [&](const Hunt& hunt) { return now.strangers.find(hunt.prey); },
        [&](const StandGround& stand) { return now.strangers.find(stand.foe); },
        [&](const Retreat& retreat) { return now.strangers.find(retreat.from); },
        [](const auto&) -> const Stranger* { return nullptr; });
}

} // namespace gloam::curse::bot
