#pragma once

#include "world/obstacles.hpp"

#include <array>

namespace gloam {

// How far light gets from one point in every direction. It is for drawing: rules ask Obstacles
// about each line exactly.
class Shadows {
public:
    // Casts rays only within `arc` of `facing`; beyond it all is dark.
    Shadows(const Obstacles& obstacles, const OpenGates& open, Vec2 origin, float reach,
            float facing = 0, Degrees arc = {360});

    // How much of the light arrives at this offset from the origin, from 0 to 1, with soft edges.
    [[nodiscard]] float light_at(Vec2 offset, float distance) const;

private:
    static constexpr int rays = 512;
    static constexpr int blur = 2;

    // The first rays stand again at the end, so that the blur needs no wrapping.
    std::array<float, rays + 2 * blur + 1> depths_{};
};

} // namespace gloam
