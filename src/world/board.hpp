#pragma once

#include "core/geometry.hpp"

#include <array>
#include <utility>

namespace gloam {

// The shape of a grid whose last row may join its first, as a ring's does.
struct Board {
    Cell size{};
    bool wraps = true;

    // It may be up to a whole turn away.
    [[nodiscard]] Cell wrapped(Cell cell) const {
        if (wraps) cell.y += size.y * (int{cell.y < 0} - int{cell.y >= size.y});
        return cell;
    }

    // It must have been wrapped.
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y;
    }

    // By the shorter way round.
    [[nodiscard]] Cell offset(Cell from, Cell to) const {
        Cell way = to - from;
        if (wraps) way.y += size.y * (int{2 * way.y < -size.y} - int{2 * way.y > size.y});
        return way;
    }

    // A diagonal step counts as one.
    [[nodiscard]] int steps(Cell from, Cell to) const {
        const Cell way = glm::abs(offset(from, to));
        return std::max(way.x, way.y);
    }

    // In the circle that sight of that radius fills.
    [[nodiscard]] bool is_within(Cell from, Cell to, int radius) const {
        const Cell way = offset(from, to);
        return way.x * way.x + way.y * way.y <= radius * (radius + 1);
    }

    // The straight ones come first.
    void each_beside(Cell cell, const auto& visit) const {
        for (const Cell way : compass) {
            if (const Cell next = wrapped(cell + way); contains(next)) visit(next);
        }
    }

    static constexpr std::array<Cell, 8> compass{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
};

} // namespace gloam
