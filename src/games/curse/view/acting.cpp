#include "games/curse/view/acting.hpp"

namespace gloam::curse {

bool spend_stamina(Body& body, float cost) {
    if (body.stamina < cost - meter_slack) return false;
    body.stamina = std::max(0.0F, body.stamina - cost);
    return true;
}

bool ready_crystal(Self& witch, const Input& input, const MeleeRules& melee) {
    count_down(witch.cooldown);
    count_down(witch.attack_kept);
    if (count_down(witch.body.swinging)) end_swing(witch, melee);
    if (input.attack && !witch.aiming) witch.attack_kept = ticks(melee.early_press) + one_tick;
    const bool ready =
        witch.body.is_free() && witch.cooldown == no_ticks && !witch.body.is_stunned();
    if (!ready || witch.attack_kept == no_ticks) return false;
    witch.attack_kept = no_ticks;
    return true;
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
