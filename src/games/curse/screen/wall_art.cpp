#include "games/curse/screen/wall_art.hpp"

#include "games/curse/screen/shot.hpp"
#include "stage/mottle.hpp"

#include <fmt/core.h>

namespace gloam::curse {
namespace {

constexpr int wall_variants = 3;

// Those of `sides`, which are compass letters, toward which the wall `joins` another.
std::string joins_among(std::string sides, const auto& joins) {
    std::erase_if(sides, [&](char side) {
        const auto toward = [&](char way) { return side == way ? 1 : 0; };
        return !joins(Cell(toward('e') - toward('w'), toward('s') - toward('n')));
    });
    return sides;
}

std::string joined_art(const Land& land, Cell cell, std::string_view part, std::string sides) {
    const auto joins = [&](Cell way) { return is_one_mass(land, cell, cell + way); };
    return wall_art(land, cell,
                    fmt::format("{}_{}{}", part, joins_among(std::move(sides), joins),
                                random_at(cell).below(wall_variants)));
}

} // namespace

WallBuild wall_build(std::string_view style) {
    if (has_art(fmt::format("curse/art/walls/{}_cap_0", style))) return WallBuild::massive;
    if (has_art(fmt::format("curse/art/walls/{}_broken_0", style))) return WallBuild::broken;
    return WallBuild::plain;
}

bool is_wall(const Land& land, Cell cell) {
    return land.walls.contains(cell) && land.walls[cell] != 0;
}

bool is_one_mass(const Land& land, Cell wall, Cell other) {
    return is_wall(land, other) && land.walls[other] == land.walls[wall] &&
           land.rooms[other] == outdoors;
}

std::string wall_art(const Land& land, Cell cell, std::string_view part) {
    const std::size_t style = is_wall(land, cell) ? land.walls[cell] - 1 : 0;
    return fmt::format("curse/art/walls/{}_{}", land.wall_styles[style], part);
}

std::string face_art(const Land& land, Cell cell, std::string_view side) {
    constexpr std::string_view variants = "000012";
    return wall_art(land, cell, fmt::format("{}_{}", side, random_at(cell).pick(variants)));
}

std::string broken_art(const Land& land, Cell cell) {
    const auto joins = [&](Cell way) { return is_wall(land, cell + way); };
    return wall_art(land, cell,
                    fmt::format("broken_{}{}", joins_among("ew", joins),
                                (2 * cell.x + cell.y) % wall_variants));
}

std::string side_art(const Land& land, Cell cell) { return joined_art(land, cell, "side", "ew"); }

std::string cap_art(const Land& land, Cell cell) { return joined_art(land, cell, "cap", "nesw"); }

} // namespace gloam::curse
