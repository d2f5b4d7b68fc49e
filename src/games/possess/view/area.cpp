#include "games/possess/view/area.hpp"

namespace gloam::possess {
namespace {

float distance_to_segment(Vec2 from, Vec2 to, Vec2 point) {
    return glm::distance(point, glm::mix(from, to, fraction_along(from, to, point)));
}

} // namespace

float Area::distance_to(Vec2 point) const {
    const Vec2 offset = point - at;
    const float distance = glm::length(offset);
    if (form == Form::circle) return distance - reach;
    if (form == Form::line) {
        const Vec2 way = heading(facing);
        const Vec2 outside{std::abs(glm::dot(offset, way) - reach / 2) - reach / 2,
                           std::abs(cross(way, offset)) - width / 2};
        return glm::length(glm::max(outside, Vec2(0))) +
               std::min(std::max(outside.x, outside.y), 0.0F);
    }
    const float turn = turn_between(facing, angle_of(offset));
    if (std::abs(turn) <= arc.half_radians()) {
        return form == Form::cone ? distance - reach : std::abs(distance - reach) - width / 2;
    }
    const Vec2 edge = heading(facing + std::copysign(arc.half_radians(), turn));
    if (form == Form::cone) return distance_to_segment(at, at + edge * reach, point);
    return distance_to_segment(at + edge * (reach - width / 2), at + edge * (reach + width / 2),
                               point);
}

} // namespace gloam::possess
