#pragma once

#include "core/grid.hpp"
#include "world/lanes.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace gloam {

// Shortest paths on a grid, in eight directions and cutting no corner, by jump point search.
class Paths {
public:
    Paths() = default;
    explicit Paths(const Grid<std::uint8_t>& open);

    // Opens or shuts one cell, such as a door, which touches only the rows and columns beside it.
    void set(Cell cell, bool is_open);

    // The cells at which a shortest path turns, from `start` to `goal`; none if there is no path.
    [[nodiscard]] std::vector<Cell> find(Cell start, Cell goal) const;

private:
    class Search;

    [[nodiscard]] bool is_open(Cell cell) const { return lanes_[0].is_open(cell.y, cell.x); }
    [[nodiscard]] bool may_step(Cell from, Cell way) const {
        return is_open(from + way) && is_open(from + Cell(way.x, 0)) &&
               is_open(from + Cell(0, way.y));
    }
    [[nodiscard]] bool is_clear(Cell from, Cell to) const; // along one of the eight ways
    void mark(Cell cell, bool is_open);

    Cell size_{};
    std::array<Lanes, 4> lanes_; // as seen going east, west, south and north
};

} // namespace gloam
