#pragma once

#include "games/hover/bot/situation.hpp"

namespace gloam::hover::bot {

// The direction in which to set off for a goal, round whatever walls are in the way.
Vec2 way_to(Vec2 goal, const Situation& now);

// How a bot feels about flames: it would go far round them, or means to dash, or must get out.
enum class Nerve { wary, dashing, desperate };

// The velocity to aim for: as near to `way` as walls, flames, rockets and spikes allow.
Vec2 choose_course(Vec2 way, Nerve nerve, const Situation& now);

// The levers that bring its velocity to `course`, and its nose to the angle `look`.
Input work_levers(Vec2 course, float look, const Situation& now);

} // namespace gloam::hover::bot
