#pragma once

#include "games/hover/screen/shot.hpp"

namespace gloam::hover {

// The rain and snow of the arena's sky. Each drop follows from its place and the time, so that
// panes which overlap show the same, and nothing is kept.
void draw_weather(Shot& shot);

} // namespace gloam::hover
