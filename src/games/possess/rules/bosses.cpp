// A boss goes through its phase's pattern, and breaks off to call hosts when there are none.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr Seconds closing_in{2}; // after which it makes its move from where it is
constexpr Seconds phase_roar{1.2F};

void change_phase(Tick& tick, Body& boss, const std::vector<Phase>& phases) {
    const auto next = static_cast<std::size_t>(boss.phase) + 1;
    if (next >= phases.size() || boss.part() > phases[next].below) return;
    ++boss.phase;
    boss.mind = {.rest = ticks(phase_roar), .waypoint = boss.at};
    tick.sign(Sign::What::phase, boss);
}

Move next_move(const Tick& tick, Body& boss) {
    const KindRules& kind = tick.rules.kinds[boss.kind];
    if (fresh_hosts(tick) == 0 && is_ready(tick.rules, boss, kind.special)) return kind.special;
    const std::vector<Move>& pattern = kind.phases[static_cast<std::size_t>(boss.phase)].pattern;
    const std::size_t place = static_cast<std::size_t>(boss.mind.next) % pattern.size();
    boss.mind.next = static_cast<int>(place + 1);
    return pattern[place];
}

} // namespace

void lead_boss(Tick& tick, Body& boss) {
    change_phase(tick, boss, tick.rules.kinds[boss.kind].phases);
    Mind& mind = boss.mind;
    count_down(mind.rest);
    if (mind.rest > no_ticks) return;
    if (!mind.plan) {
        mind.plan = next_move(tick, boss);
        mind.patience = ticks(closing_in);
    }
    count_down(mind.patience);
    if (mind.patience <= no_ticks || can_reach_her(tick, boss, *mind.plan)) {
        attack(tick, boss, *mind.plan);
    }
}

} // namespace gloam::possess
