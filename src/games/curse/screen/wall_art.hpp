#pragma once

// The names of the sprites that make up a wall.

#include "games/curse/view/land.hpp"

namespace gloam::curse {

// How a style stands outside any building.
enum class WallBuild {
    plain,  // a face under a flat top
    broken, // one piece, with a ragged top
    massive // a side under a cap, both shaped to the edges of the mass
};

// A style is built in the way for which it has art.
WallBuild wall_build(std::string_view style);

bool is_wall(const Land& land, Cell cell);

// A mass ends at a wall of another style, and at a building.
bool is_one_mass(const Land& land, Cell wall, Cell other);

std::string wall_art(const Land& land, Cell cell, std::string_view part);

// Most faces are plain; the other two kinds have some ornament.
std::string face_art(const Land& land, Cell cell, std::string_view side);

// These are named for the sides on which they join another wall.
std::string broken_art(const Land& land, Cell cell);
std::string side_art(const Land& land, Cell cell);
std::string cap_art(const Land& land, Cell cell);

} // namespace gloam::curse
