#pragma once

#include "games/campus/view/floor.hpp"

namespace gloam::campus {

// Where a body can stand, if it can get through those doors.
Grid<std::uint8_t> passable_with(const Floor& floor, const OpenGates& doors);

// A walk is measured in half tiles, and a diagonal step as three.
inline constexpr int straight_cost = 2;
inline constexpr int diagonal_cost = 3;
inline constexpr int unreachable = 1'000'000;

inline constexpr auto eight_ways =
    std::to_array<Cell>({{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}});

// Without cutting a corner.
bool can_step(const Grid<std::uint8_t>& passable, Cell from, Cell way);

Grid<int> walks_from(const Grid<std::uint8_t>& passable, Cell start);

// The corners of a short walk, with `to` first; none if there is no way.
std::vector<Vec2> route_between(const Floor& floor, const OpenGates& doors, Vec2 from, Vec2 to);

} // namespace gloam::campus
