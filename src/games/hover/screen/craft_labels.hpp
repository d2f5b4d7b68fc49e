#pragma once

#include "games/hover/screen/effects.hpp"
#include "games/hover/screen/fleet.hpp"

namespace gloam::hover {

// Names, streaks, crowns and floating points. The canvas must be drawing straight onto the screen,
// so that they are sharp at any quality.
void draw_craft_labels(Shot& shot, const Fleet& fleet, std::span<const FloatingPoints> points);

} // namespace gloam::hover
