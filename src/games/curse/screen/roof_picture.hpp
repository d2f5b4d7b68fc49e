#pragma once

#include "games/curse/view/land.hpp"
#include "stage/art.hpp"

namespace gloam::curse {

inline constexpr float wall_height = 3; // tiles

// What a building's roof covers, in tiles: from a little behind it to the top of its front wall.
Rect roof_area(const Building& building);

// The roof, laid shingle by shingle to fit. Its anchor is the middle of the eaves.
Picture roof_picture(Art& art, float art_scale, const Building& building);

} // namespace gloam::curse
