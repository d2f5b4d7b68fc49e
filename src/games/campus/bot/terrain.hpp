#pragma once

#include "games/campus/view/setup.hpp"
#include "games/campus/view/view.hpp"

namespace gloam::campus::bot {

// A floor as this student can get about it, with what she now carries.
struct Terrain {
    Terrain(const Setup& given, const View& view);

    // How many beats a step takes crouched, if it takes that many upright.
    [[nodiscard]] int crouched(int beats) const;

    const Setup* setup;
    const Floor* floor;
    Ticks beat;      // in which she walks half a tile
    OpenGates doors; // that she can get through
    Grid<std::uint8_t> passable;
    Grid<int> walks;         // from where she is
    std::vector<Cell> tiles; // that she can walk to
    Grid<Cell> hideouts;     // the way to a hiding place beside a tile, if it has one
};

// The tile that she should make for next. `is_needed` is false for an item along the way.
struct Aim {
    Cell tile{};
    bool is_needed = true;
};

// She takes no item that is further off than `detour` tiles, or among the `shunned` tiles.
std::optional<Aim> aim_of(const Terrain& terrain, const View& view, float detour,
                          std::span<const Cell> shunned);

} // namespace gloam::campus::bot
