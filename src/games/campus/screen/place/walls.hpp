#pragma once

#include "games/campus/view/floor.hpp"
#include "stage/album.hpp"
#include "stage/ground_look.hpp"

// What never moves or changes on a floor, and so is painted into its ground.
namespace gloam::campus {

// The part of a tile that a wall's face takes. Its top has the rest, so that it hides no floor.
inline constexpr float face_height = 40.0F / 48;

// Beyond the edge, all is as the map's first tile is. Glass is none.
bool is_masonry(const Floor& floor, Cell tile);

// A prop's art. Those that stand in rows have a piece for each way of joining their neighbours.
std::string art_of(const Floor& floor, const Prop& prop);

GroundPlan ground_of(const Floor& floor);

// Paints the walls, and what hangs on them, over a piece of that ground.
void paint_walls(const Floor& floor, Image& piece, Cell first_tile, int pixels_a_tile,
                 Album& album);

} // namespace gloam::campus
