#pragma once

#include "support/property.hpp"
#include "world/obstacles.hpp"

namespace gloam {

inline constexpr int clutter_side = 12;

// These two are for use inside a property.
inline Vec2 any_point() { return {any_between(0, clutter_side), any_between(0, clutter_side)}; }

// A small map strewn with wall tiles, boxes and rounded things, some of them low.
inline Obstacles any_clutter() {
    std::vector<Obstacle> all;
    for (int left = any_from(0, 20); left > 0; --left) {
        const Vec2 size{0.25F + any_between(0, 2), 0.25F + any_between(0, 2)};
        const Shape prop{Rect::around(any_point(), size), any_from(0, 1) == 1};
        const Shape wall{Rect::at(cell_of(any_point()), {1, 1})};
        all.push_back({any_from(0, 1) == 1 ? wall : prop, any_from(0, 3) > 0});
    }
    return {Cell(clutter_side), all};
}

// The gap to the nearest obstacle, by asking every one.
inline float slow_gap(const Obstacles& obstacles, Vec2 point) {
    float gap = std::min({point.x, point.y, clutter_side - point.x, clutter_side - point.y});
    for (const Obstacle& one : obstacles.all())
        gap = std::min(gap, one.shape.gap_to(point).distance);
    return gap;
}

} // namespace gloam
