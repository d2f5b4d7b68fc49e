#pragma once

#include "core/geometry.hpp"

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace gloam {

template <class T> class Grid {
public:
    Grid() = default;
    explicit Grid(Cell size, const T& fill = {})
        : size_(size), cells_(static_cast<std::size_t>(size.x) * size.y, fill) {}

    [[nodiscard]] Cell size() const { return size_; }
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y;
    }
    [[nodiscard]] Cell clamped(Cell cell) const { return glm::clamp(cell, Cell(0), size_ - 1); }

    T& operator[](Cell cell) { return cells_[index(cell)]; }
    const T& operator[](Cell cell) const { return cells_[index(cell)]; }

    // The cell itself, or the nearest one on the edge.
    [[nodiscard]] const T& nearest(Cell cell) const { return (*this)[clamped(cell)]; }

    [[nodiscard]] std::span<T> cells() { return cells_; }
    [[nodiscard]] std::span<const T> cells() const { return cells_; }

    // Visits, row by row, the cells from `first` to `last` inclusive that lie on the grid.
    void each_between(Cell first, Cell last, auto&& visit) const {
        first = glm::max(first, Cell(0));
        last = glm::min(last, size_ - 1);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) visit(Cell(x, y));
        }
    }
    void each_in(const Rect& area, auto&& visit) const {
        each_between(cell_of(area.min), cell_of(area.max), visit);
    }
    void each(auto&& visit) const { each_between(Cell(0), size_ - 1, visit); }

    bool operator==(const Grid&) const = default;

private:
    [[nodiscard]] std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * size_.x + cell.x;
    }

    Cell size_{};
    std::vector<T> cells_;
};

} // namespace gloam
