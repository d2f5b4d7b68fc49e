#pragma once

// Getting about a room, for enemies and bots alike.

#include "games/possess/view/room.hpp"

namespace gloam::possess {

// The nearest place within `reach` where a body can stand, and walk back to the entry from.
std::optional<Vec2> footing_near(const Room& room, Vec2 point, float radius, float reach);

// Where to walk straight to, on the way to a goal.
Vec2 next_turn(const Room& room, Vec2 from, Vec2 goal, float radius);

// Where a body ends that tries to take a step.
Vec2 stepped(const Room& room, Vec2 from, Vec2 step, float radius);

// Whether a shot, a blow or a soul could pass from one point to another.
inline bool in_sight(const Room& room, Vec2 from, Vec2 to) {
    return room.obstacles.is_clear(from, to, no_gates);
}

} // namespace gloam::possess
