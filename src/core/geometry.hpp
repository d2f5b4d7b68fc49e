#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gloam {

// x grows to the east and y to the south. Angles are radians, clockwise from the east.
using Vec2 = glm::vec2;
using Cell = glm::ivec2;

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float full_turn = 2 * pi;

// The whole width of a cone or an arc, as rules files give it.
struct Degrees {
    float value = 0;

    [[nodiscard]] constexpr float radians() const { return value * pi / 180; }
    [[nodiscard]] constexpr float half_radians() const { return radians() / 2; }
    bool operator==(const Degrees&) const = default;
};

constexpr float squared(float x) { return x * x; }
inline float length_squared(Vec2 v) { return glm::dot(v, v); }
inline bool within(Vec2 a, Vec2 b, float reach) { return length_squared(a - b) <= squared(reach); }
inline float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline Vec2 heading(float angle) { return {std::cos(angle), std::sin(angle)}; }
inline float angle_of(Vec2 v) { return std::atan2(v.y, v.x); }
inline Vec2 right_of(Vec2 v) { return {-v.y, v.x}; }

// `v` turned by the angle of the unit vector `turn`.
inline Vec2 rotated(Vec2 v, Vec2 turn) { return turn * v.x + right_of(turn) * v.y; }

inline Vec2 unit_or(Vec2 v, Vec2 fallback) {
    const float length = glm::length(v);
    return length > 1e-5F ? v / length : fallback;
}

inline Vec2 limited(Vec2 v, float most) {
    const float length = glm::length(v);
    return length > most ? v * (most / length) : v;
}

// The shorter turn from one angle to another, between -pi and pi.
inline float turn_between(float from, float to) {
    const float turn = to - from;
    return std::abs(turn) <= pi ? turn : std::remainder(turn, full_turn);
}

inline bool in_arc(Vec2 offset, float facing, Degrees arc) {
    return std::abs(turn_between(facing, angle_of(offset))) <= arc.half_radians();
}

constexpr float saturate(float x) { return std::clamp(x, 0.0F, 1.0F); }

// Rises smoothly from 0 at `from` to 1 at `to`, which may be the lesser.
constexpr float smooth(float from, float to, float x) {
    const float t = saturate((x - from) / (to - from));
    return t * t * (3 - 2 * t);
}

constexpr float approach(float value, float goal, float step) {
    return value + std::clamp(goal - value, -step, step);
}

// Rounds down without the library call that std::floor costs on baseline x86-64.
constexpr int floor_to_int(float x) {
    const int whole = static_cast<int>(x);
    return whole - static_cast<int>(x < static_cast<float>(whole));
}

inline Cell cell_of(Vec2 point) { return {floor_to_int(point.x), floor_to_int(point.y)}; }
inline Vec2 centre_of(Cell cell) { return Vec2(cell) + 0.5F; }

// Top to bottom, then left to right: an order that tells nothing but place.
inline bool reads_before(Vec2 a, Vec2 b) { return a.y < b.y || (a.y == b.y && a.x < b.x); }

struct Rect {
    Vec2 min{};
    Vec2 max{};

    static Rect at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
    static Rect around(Vec2 centre, Vec2 size) { return at(centre - size / 2.0F, size); }

    [[nodiscard]] Vec2 size() const { return max - min; }
    [[nodiscard]] Vec2 centre() const { return (min + max) / 2.0F; }
    [[nodiscard]] Rect grown(float margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] Rect moved(Vec2 by) const { return {min + by, max + by}; }
    [[nodiscard]] Vec2 nearest(Vec2 point) const { return glm::clamp(point, min, max); }

    [[nodiscard]] bool contains(Vec2 p) const {
        return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y;
    }
    [[nodiscard]] bool overlaps(const Rect& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y &&
               other.min.y < max.y;
    }
    bool operator==(const Rect&) const = default;
};

// How far along a segment, from 0 to 1, its nearest point to `point` lies.
inline float fraction_along(Vec2 from, Vec2 to, Vec2 point) {
    const float span = length_squared(to - from);
    return span > 0 ? saturate(glm::dot(point - from, to - from) / span) : 0;
}

} // namespace gloam
