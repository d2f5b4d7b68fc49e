#include "games/hover/rules/tick.hpp"
#include "games/hover/view/rockets.hpp"

namespace gloam::hover {

void fly_rockets(Tick& tick) {
    State& state = tick.state;
    for (const RocketImpact& impact :
         move_rockets(tick.setup, state.time, state.craft, state.rockets, tick.events)) {
        tick.strikes.push_back({impact.by, impact.target, Weapon::rocket, impact.push});
    }
}

void jab_with_spikes(Tick& tick) {
    const Rules& rules = tick.setup.rules;
    for (const Craft& craft : tick.state.craft) {
        const float reach = reach_of_spikes(craft, tick.state.time, rules);
        if (craft.has_left || reach == 0) continue;
        const Vec2 at = craft.motion.at;
        for (const Craft& other : tick.state.craft) {
            if (other.has_left || other.seat == craft.seat) continue;
            if (!within(at, other.motion.at, reach + rules.craft.radius)) continue;
            if (!tick.setup.arena.obstacles.is_clear(at, other.motion.at, no_gates)) continue;
            const Vec2 away = unit_or(other.motion.at - at, heading(craft.motion.facing));
            tick.strikes.push_back(
                {craft.seat, other.seat, Weapon::spikes, away * rules.spikes.push});
        }
    }
}

} // namespace gloam::hover
