#include "world/obstacles.hpp"

#include <limits>

namespace gloam {

Obstacles::Obstacles(Cell map_size, std::vector<Obstacle> all, float widest_body)
    : size_(map_size), all_(std::move(all)) {
    std::vector<Rect> reaches;
    std::vector<Rect> shadows;
    for (const Obstacle& obstacle : all_) {
        reaches.push_back(obstacle.shape.box.grown(widest_body));
        shadows.push_back(obstacle.opaque ? obstacle.shape.box : Rect{});
    }
    near_bodies_ = Buckets(map_size, reaches);
    across_rays_ = Buckets(map_size, shadows);
}

Gap Obstacles::nearest(Vec2 point, const OpenGates& open) const {
    Gap best{point.x, {1, 0}};
    const auto consider = [&](const Gap& gap) {
        if (gap.distance < best.distance) best = gap;
    };
    consider({point.y, {0, 1}});
    consider({size_.x - point.x, {-1, 0}});
    consider({size_.y - point.y, {0, -1}});
    for (const auto index : near_bodies_.at(cell_of(point))) {
        if (all_[index].stands(open)) consider(all_[index].shape.gap_to(point));
    }
    return best;
}

bool Obstacles::has_room(Vec2 point, float radius, const OpenGates& open) const {
    return nearest(point, open).distance >= radius - touch_tolerance;
}

bool Obstacles::has_room(Vec2 from, Vec2 to, float radius, const OpenGates& open) const {
    const int strides = 1 + static_cast<int>(glm::distance(from, to) / radius);
    for (int i = 1; i <= strides; ++i) {
        const float along = static_cast<float>(i) / static_cast<float>(strides);
        if (!has_room(glm::mix(from, to, along), radius, open)) return false;
    }
    return true;
}

// Walks the tiles that the line crosses, in order, until a hit lies within those already passed.
float Obstacles::clear_part(Vec2 from, Vec2 to, const OpenGates& open) const {
    const Vec2 ray = to - from;
    Cell cell = cell_of(from);
    const Cell step{ray.x < 0 ? -1 : 1, ray.y < 0 ? -1 : 1};
    const Vec2 per_tile = 1.0F / glm::max(glm::abs(ray), std::numeric_limits<float>::min());
    Vec2 next_border = glm::abs(Vec2(cell + glm::max(step, 0)) - from) * per_tile;
    float clear = 1;
    while (true) {
        for (const auto index : across_rays_.at(cell)) {
            if (!all_[index].stands(open)) continue;
            clear = std::min(clear, all_[index].shape.struck_by(from, ray));
        }
        const int axis = next_border.x < next_border.y ? 0 : 1;
        if (next_border[axis] >= clear) return clear;
        cell[axis] += step[axis];
        next_border[axis] += per_tile[axis];
    }
}

} // namespace gloam
