#pragma once

#include "core/geometry.hpp"

#include <cstdint>

namespace gloam {

// A fixed, random-looking number from 0 to 1 for each cell.
inline float speckle(Cell cell) {
    auto h = static_cast<std::uint32_t>(cell.x) * 0x2c1b3c6dU +
             static_cast<std::uint32_t>(cell.y) * 0x297a2d39U;
    h = (h ^ h >> 15U) * 0x85ebca6bU;
    return static_cast<float>((h ^ h >> 13U) >> 8U) * 0x1p-24F;
}

// Smooth noise from 0 to 1, with features about 1 across.
inline float mottle(Vec2 point) {
    const Cell cell = cell_of(point);
    const float u = smooth(0, 1, point.x - static_cast<float>(cell.x));
    const float v = smooth(0, 1, point.y - static_cast<float>(cell.y));
    return glm::mix(glm::mix(speckle(cell), speckle(cell + Cell(1, 0)), u),
                    glm::mix(speckle(cell + Cell(0, 1)), speckle(cell + Cell(1, 1)), u), v);
}

// The same, with finer detail over it.
inline float rough_mottle(Vec2 point) {
    return 0.65F * mottle(point) + 0.35F * mottle(point * 2.3F + 7.0F);
}

// A flame's unsteadiness, from -1 to 1. Each `phase` flickers in its own way.
inline float flicker(float time, float phase) { return 2 * mottle({time * 7, phase}) - 1; }

} // namespace gloam
