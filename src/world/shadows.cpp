#include "world/shadows.hpp"

namespace gloam {
namespace {

// Rays are spaced evenly round a diamond and not a circle: finding one then takes a division
// instead of an arc tangent. A bearing runs from 0 to 4.
float bearing_of(Vec2 v) {
    const float rise = v.y / (std::abs(v.x) + std::abs(v.y) + 1e-6F);
    if (v.x < 0) return 2 - rise;
    return rise < 0 ? 4 + rise : rise;
}

Vec2 direction_of(float bearing) {
    const float x = std::abs(bearing - 2) - 1;
    const float y = 1 - std::abs(x);
    return glm::normalize(Vec2(x, bearing < 2 ? y : -y));
}

} // namespace

Shadows::Shadows(const Obstacles& obstacles, const OpenGates& open, Vec2 origin, float reach,
                 float facing, Degrees arc) {
    const Vec2 ahead = heading(facing);
    const float widest = arc.value >= 360 ? -2 : std::cos(arc.half_radians());
    for (int i = 0; i < std::ssize(depths_); ++i) {
        const int ray = (i - blur + rays) % rays;
        const Vec2 direction = direction_of(static_cast<float>(ray) * 4 / rays);
        if (glm::dot(direction, ahead) < widest) continue;
        depths_[i] = reach * obstacles.clear_part(origin, origin + direction * reach, open);
    }
}

float Shadows::light_at(Vec2 offset, float distance) const {
    constexpr float sharpness = 4; // the light seeps a quarter of a tile into what stops it
    const float position = bearing_of(offset) * rays / 4;
    const int first = std::min(static_cast<int>(position), rays - 1);
    const float between = position - static_cast<float>(first);
    const auto through = [&](int i) {
        return saturate((depths_[first + i] - distance) * sharpness + 1);
    };
    return (through(1) * (1 - between) + through(2) + through(3) + through(4) * between) / 3;
}

} // namespace gloam
