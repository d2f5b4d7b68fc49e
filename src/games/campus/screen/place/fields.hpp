#pragma once

#include "games/campus/screen/place/shot.hpp"

// What the officers can see and where they go, drawn on the floor after its light.
namespace gloam::campus {

void draw_patrol_paths(const Shot& shot);

// It is bright where he would see her crouching, and pale where only standing. A sentry has a ring.
void draw_field(const Shot& shot, const Patrol& patrol, const Officer& officer);

} // namespace gloam::campus
