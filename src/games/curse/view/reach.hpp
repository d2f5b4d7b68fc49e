#pragma once

// The shapes of a swing and a throw. Rules strike with them; screens draw them; bots aim by them.

#include "games/curse/view/body.hpp"

namespace gloam::curse {

// A swing winds up, sweeps its arc and recovers. These are parts of its whole time.
inline constexpr float sweep_begins = 0.35F;
inline constexpr float sweep_ends = 0.75F;

// How far through her swing she is, from 0 to 1.
inline float swing_progress(const Body& body, const MeleeRules& melee) {
    return 1 - seconds(body.swinging) / seconds(ticks(melee.swing));
}

// How much of its arc the crystal has swept, from 0 to 1.
constexpr float swept(float progress) {
    return saturate((progress - sweep_begins) / (sweep_ends - sweep_begins));
}

constexpr float crystal_angle(float facing, float swept_part, const MeleeRules& melee) {
    return facing + (swept_part - 0.5F) * melee.arc.radians();
}

// Whether a swing begun now is sure to do something to a witch at `target`.
bool is_in_reach(const Footing& footing, const Body& attacker, Vec2 target);

// Where a throw made now would land: at her aim, or short of the first wall.
Vec2 landing_place(const Footing& footing, const Body& thrower, const ItemRules& item);

// The height, in tiles, of a missile that is `part` of the way through a throw of that length.
constexpr float missile_height(float part, float length) {
    constexpr float hand_height = 0.8F;
    constexpr float rise = 0.6F;
    return (1 - part) * (hand_height + rise * length * part);
}

} // namespace gloam::curse
