#include "games/campus/view/sight.hpp"

namespace gloam::campus {
namespace {

// How much of `length` he sees in that direction before the dark stops him.
float lit_length(const Sight& sight, Vec2 from, Vec2 way, float length) {
    constexpr float stride = 0.25F;
    const float nearest = sight.rules.dark_sight;
    if (length <= nearest || std::ranges::none_of(sight.visit.lights, &Lighting::is_dark)) {
        return length;
    }
    const int strides = floor_to_int((length - nearest) / stride);
    for (int i = 0; i <= strides; ++i) {
        const float distance = nearest + static_cast<float>(i) * stride;
        if (is_dark_at(sight.floor, sight.visit, from + way * distance)) return distance;
    }
    return length;
}

} // namespace

Sightline Sight::along(Vec2 from, Vec2 way) const {
    const float clear =
        rules.sight * floor.obstacles.clear_part(from, from + way * rules.sight, visit.ajar);
    const float upright = lit_length(*this, from, way, clear);
    if (upright <= 0) return {};
    return {upright,
            upright * floor.low_obstacles.clear_part(from, from + way * upright, visit.ajar)};
}

bool Sight::reaches(Vec2 from, Vec2 point, bool is_low) const {
    const float distance = glm::distance(from, point);
    if (distance > rules.sight) return false;
    if (distance < touch_tolerance) return true;
    const Obstacles& cover = is_low ? floor.low_obstacles : floor.obstacles;
    return cover.is_clear(from, point, visit.ajar) &&
           lit_length(*this, from, (point - from) / distance, distance) >= distance;
}

bool Sight::sees(const Officer& officer, Vec2 point, bool is_low) const {
    return within(officer.at, point, rules.sight) &&
           in_arc(point - officer.at, officer.facing, rules.vision) &&
           reaches(officer.at, point, is_low);
}

} // namespace gloam::campus
