#pragma once

#include "core/grid.hpp"
#include "world/lanes.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace gloam {

// Shortest paths on a grid, in eight directions and cutting no corner, by jump point search.
class Paths {
public:
    Paths() = default;
    explicit Paths(const Grid<std::uint8_t>& open);

    // Opens or shuts one cell, such as a door, which changes four bits.
    void set(Cell cell, bool is_open);

    // The cells at which a shortest path turns, from `start` to `goal`; none if there is no path.
    [[nodiscard]] std::vector<Cell> find(Cell start, Cell goal) const;

private:
    [[nodiscard]] bool is_open(Cell cell) const { return lanes_[0].is_open(cell.y, cell.x); }
    [[nodiscard]] bool is_worth_trying(Cell at, Cell arrival, Cell way) const;
    [[nodiscard]] std::optional<Cell> jump_straight(Cell from, Cell way, Cell goal) const;
    [[nodiscard]] std::optional<Cell> jump(Cell from, Cell way, Cell goal) const;

    Cell size_{};
    std::array<Lanes, 4> lanes_; // as seen going east, west, south and north
};

} // namespace gloam
