#include "world/shape.hpp"

#include <limits>

namespace gloam {
namespace {

constexpr float never = std::numeric_limits<float>::infinity();

float strike_unit_circle(Vec2 from, Vec2 ray) {
    const float outside = length_squared(from) - 1;
    if (outside <= 0) return 0;
    const float closing = -glm::dot(from, ray);
    const float discriminant = squared(closing) - length_squared(ray) * outside;
    if (closing <= 0 || discriminant < 0) return never;
    return (closing - std::sqrt(discriminant)) / length_squared(ray);
}

float strike_box(const Rect& box, Vec2 from, Vec2 ray) {
    float enter = 0;
    float leave = never;
    for (const int axis : {0, 1}) {
        if (ray[axis] == 0) {
            if (from[axis] < box.min[axis] || from[axis] > box.max[axis]) return never;
            continue;
        }
        const float near = (box.min[axis] - from[axis]) / ray[axis];
        const float far = (box.max[axis] - from[axis]) / ray[axis];
        enter = std::max(enter, std::min(near, far));
        leave = std::min(leave, std::max(near, far));
    }
    if (enter > leave) return never;
    return enter;
}

} // namespace

Gap Shape::gap_to(Vec2 point) const {
    const Vec2 half = box.size() / 2.0F;
    const float rounding = round ? std::min(half.x, half.y) : 0;
    const Vec2 offset = point - box.centre();
    const Vec2 side{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
    const Vec2 beyond = glm::abs(offset) - (half - rounding);
    const Vec2 outside = glm::max(beyond, 0.0F);
    const float distance = glm::length(outside);
    if (distance > 0) return {distance - rounding, side * outside / distance};
    if (beyond.x > beyond.y) return {beyond.x - rounding, {side.x, 0}};
    return {beyond.y - rounding, {0, side.y}};
}

float Shape::struck_by(Vec2 from, Vec2 ray) const {
    if (!round) return strike_box(box, from, ray);
    const Vec2 half = box.size() / 2.0F;
    return strike_unit_circle((from - box.centre()) / half, ray / half);
}

} // namespace gloam
