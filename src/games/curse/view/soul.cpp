#include "games/curse/view/soul.hpp"

#include "games/curse/view/acting.hpp"

namespace gloam::curse {
namespace {

Seconds drain_interval(Gait gait, const SoulRules& soul) {
    if (gait == Gait::crouch) return soul.crouch_interval;
    return gait == Gait::run ? soul.run_interval : soul.walk_interval;
}

} // namespace

bool is_below(float mark, const Self& witch, const Rules& rules) {
    return rules.soul.enabled && witch.is_alive() &&
           witch.health < mark * witch.most_health(rules) - meter_slack;
}

Ebb ebb_of(const Self& witch, const Rules& rules) {
    if (is_below(rules.soul.spent, witch, rules)) return Ebb::spent;
    if (is_below(rules.soul.haunted, witch, rules)) return Ebb::haunted;
    return is_below(rules.soul.dim, witch, rules) ? Ebb::dim : Ebb::none;
}

bool is_too_spent_to_run(const Self& witch, const Rules& rules) {
    return !rules.soul.spent_can_run && is_below(rules.soul.spent, witch, rules);
}

Degrees cone_of(const Self& witch, const Rules& rules) {
    const SoulRules& soul = rules.soul;
    if (!is_below(soul.dim, witch, rules)) return rules.sight.cone;
    const float left = saturate(witch.health / (soul.dim * witch.most_health(rules)));
    return {rules.sight.cone.value * glm::mix(soul.empty_cone, soul.dim_cone, left)};
}

void drain_soul(Self& witch, const Rules& rules) {
    if (!rules.soul.enabled) return;
    if (++witch.undrained < ticks(drain_interval(witch.body.gait, rules.soul))) return;
    witch.undrained = no_ticks;
    witch.health = std::max(0.0F, witch.health - rules.soul.drain);
}

} // namespace gloam::curse
