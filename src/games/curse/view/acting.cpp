#include "games/curse/view/acting.hpp"

#include "games/curse/view/soul.hpp"

namespace gloam::curse {

bool move_witch(Self& witch, Input input, const Footing& footing) {
    const Rules& rules = footing.setup.rules;
    if (input.gait == Gait::run && is_too_spent_to_run(witch, rules)) input.gait = Gait::walk;
    const bool on_her_feet = witch.body.can_walk(rules);
    move_body(witch.body, input, footing);
    count_down(witch.body.stunned);
    if (!on_her_feet || !witch.body.is_moving()) return false;
    drain_soul(witch, rules);
    return true;
}

bool spend_stamina(Body& body, float cost) {
    if (body.stamina < cost - meter_slack) return false;
    body.stamina = std::max(0.0F, body.stamina - cost);
    return true;
}

bool ready_crystal(Self& witch, const Input& input, const MeleeRules& melee) {
    count_down(witch.cooldown);
    count_down(witch.guard);
    count_down(witch.attack_kept);
    if (count_down(witch.body.swinging)) end_swing(witch, melee);
    if (input.attack && !witch.aiming) witch.attack_kept = ticks(melee.early_press) + one_tick;
    const bool ready =
        witch.body.is_free() && witch.cooldown == no_ticks && !witch.body.is_stunned();
    if (!ready || witch.attack_kept == no_ticks) return false;
    witch.attack_kept = no_ticks;
    return true;
}

void start_swing(Self& witch, const Rules& rules) {
    witch.body.swinging = ticks(rules.melee.swing);
    if (!rules.soul.enabled) return;
    witch.guard = ticks(rules.soul.guard);
    witch.body.gait = Gait::walk;
}

void end_swing(Self& witch, const MeleeRules& melee) {
    witch.body.swinging = no_ticks;
    witch.cooldown = ticks(melee.cooldown);
    witch.stretch = 0;
}

void choose_slot(Self& witch, const Input& input, const HandRules& hands) {
    if (!input.slot || *input.slot == witch.slot || *input.slot >= hands.slots) return;
    witch.slot = *input.slot;
    witch.aiming = false;
}

void drift(Self& ghost, const Input& input, const Setup& setup) {
    const Vec2 wish = wished_move(input);
    if (wish != Vec2(0)) {
        ghost.following.reset();
        ghost.body.facing = angle_of(wish);
    }
    Body& body = ghost.body;
    body.velocity = wish * setup.rules.match.ghost_speed;
    body.at = Rect{{}, setup.land.size}.nearest(body.at + body.velocity * tick_seconds);
}

} // namespace gloam::curse
