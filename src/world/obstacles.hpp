#pragma once

#include "core/id.hpp"
#include "world/buckets.hpp"
#include "world/shape.hpp"

#include <bitset>
#include <optional>
#include <vector>

namespace gloam {

// A gate is an obstacle that can be out of the way, such as a door. Which gates are open is kept
// apart from the obstacles, so that each player may ask about the world as she believes it to be.
inline constexpr std::size_t most_gates = 1024;
using GateId = Id<struct GateTag>;
using OpenGates = std::bitset<most_gates>;

struct Obstacle {
    Shape shape;
    bool opaque = false; // it stops sight, light and missiles as well as bodies
    std::optional<GateId> gate{};

    [[nodiscard]] bool stands(const OpenGates& open) const { return !gate || !open[*gate]; }
};

// All that is solid on a map, its edge included. Bodies are discs.
class Obstacles {
public:
    static constexpr float largest_radius = 0.6F;

    Obstacles() = default;
    Obstacles(Cell map_size, std::vector<Obstacle> all, float widest_body = largest_radius);

    [[nodiscard]] const std::vector<Obstacle>& all() const { return all_; }

    // Visits the index of each that may reach into an area, and some more than once.
    void each_near(const Rect& area, auto&& visit) const {
        const Cell last = cell_of(area.max);
        for (Cell cell = cell_of(area.min); cell.y <= last.y; ++cell.y) {
            for (cell.x = floor_to_int(area.min.x); cell.x <= last.x; ++cell.x) {
                for (const auto index : near_bodies_.at(cell)) visit(index);
            }
        }
    }

    // The gap to whatever is nearest. It is exact up to the radius of the widest body.
    [[nodiscard]] Gap nearest(Vec2 point, const OpenGates& open) const;
    [[nodiscard]] bool has_room(Vec2 point, float radius, const OpenGates& open) const;

    // Whether a body could walk the straight line without touching anything.
    [[nodiscard]] bool has_room(Vec2 from, Vec2 to, float radius, const OpenGates& open) const;

    // How much of the line, from 0 to 1, lies before the first opaque obstacle.
    [[nodiscard]] float clear_part(Vec2 from, Vec2 to, const OpenGates& open) const;
    [[nodiscard]] bool is_clear(Vec2 from, Vec2 to, const OpenGates& open) const {
        return clear_part(from, to, open) >= 1;
    }

private:
    Vec2 size_{};
    std::vector<Obstacle> all_;
    Buckets near_bodies_;
    Buckets across_rays_;
};

// Rounding may leave a body this far inside what it rests against.
inline constexpr float touch_tolerance = 1e-3F;

// Pushes a body out of whatever it overlaps, the deepest overlap first, so that the seam between
// two wall tiles never catches it. `nearest` gives the Gap at a point. There is no answer where
// the body is wedged.
std::optional<Vec2> pushed_clear(Vec2 point, float radius, const auto& nearest) {
    constexpr int most_pushes = 6;
    for (int push = 0; push <= most_pushes; ++push) {
        const Gap gap = nearest(point);
        if (gap.distance >= radius - touch_tolerance) return point;
        point += gap.outward * (radius - gap.distance);
    }
    return std::nullopt;
}

// Where a body ends when it tries to move by `step`, sliding along what it meets. It goes in
// strides shorter than its radius, so that it passes through nothing at any speed.
Vec2 slide(Vec2 from, Vec2 step, float radius, const auto& nearest) {
    const int strides = 1 + static_cast<int>(glm::length(step) / (radius / 2));
    for (int i = 0; i < strides; ++i) {
        const Vec2 goal = from + step / static_cast<float>(strides);
        from = pushed_clear(goal, radius, nearest).value_or(from);
    }
    return from;
}

} // namespace gloam
