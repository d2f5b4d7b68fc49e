#pragma once

// How the parts of any wall are drawn, in a building or outside one.

#include "games/curse/screen/shot.hpp"

namespace gloam::curse {

Vec2 foot_of(Cell wall);
Vec2 foot_of(const Gate& door);
bool is_front_door(const Gate& gate, const Building& building);

// Wall art standing at `foot`, lit from the ground before it.
void draw_wall_piece(Shot& shot, std::string_view art, Vec2 foot, float opacity);

// Moonlit art high over the building or wall that stands at `ground`.
void draw_aloft(Shot& shot, const Sprite& sprite, Vec2 at, Vec2 ground, Rgba tint,
                Cell cuts = {1, 1});

void draw_door(Shot& shot, GateId door, float opacity);

} // namespace gloam::curse
