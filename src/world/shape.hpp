#pragma once

#include "core/geometry.hpp"

namespace gloam {

// How a point stands to a shape: its distance (negative inside), and the shortest way out.
struct Gap {
    float distance = 0;
    Vec2 outward{};
};

// A footprint on the ground. A round one is a capsule to bodies, which slide round it, and the
// ellipse inside that capsule to rays.
struct Shape {
    Rect box;
    bool round = false;

    [[nodiscard]] Gap gap_to(Vec2 point) const;

    // How many times `ray` fits between `from` and the shape: 0 from inside, infinity for a miss.
    [[nodiscard]] float struck_by(Vec2 from, Vec2 ray) const;
};

} // namespace gloam
