#pragma once

#include "core/random.hpp"
#include "world/obstacles.hpp"
#include "world/paths.hpp"

#include <optional>
#include <span>
#include <vector>

namespace gloam {

// The places, half a tile apart, that a body can walk to from its starting points with every gate
// open, and the routes between them.
class Walkways {
public:
    Walkways() = default;
    Walkways(Cell map_size, const Obstacles& obstacles, float radius, std::span<const Vec2> starts);

    [[nodiscard]] bool empty() const { return places_.empty(); }
    [[nodiscard]] Vec2 any_place(Random& random) const { return place_of(random.pick(places_)); }

    // The nearest place within `reach` that `suits`, if there is one.
    std::optional<Vec2> nearest(Vec2 point, float reach, const auto& suits) const {
        std::optional<Vec2> best;
        // Most answers are close by, so the search widens only as far as it must.
        for (float range = spacing; !best && range < 2 * reach; range *= 2) {
            float least = squared(std::min(range, reach));
            const Rect area = Rect::around(point / spacing, Vec2(2 * range / spacing));
            reachable_.each_in(area, [&](Cell node) {
                const float distance = length_squared(place_of(node) - point);
                if (reachable_[node] == 0 || distance > least || !suits(place_of(node))) return;
                least = distance;
                best = place_of(node);
            });
        }
        return best;
    }

    // The turning points of a shortest walk between two places, each as `nearest` gives them.
    [[nodiscard]] std::vector<Vec2> route(Vec2 from, Vec2 to) const;

    // The most places that are all joined to each other.
    [[nodiscard]] Walkways largest_part() const;

private:
    static constexpr float spacing = 0.5F;

    // The middle of every tile is a place, so that a passage one tile wide has a line of them.
    static Vec2 place_of(Cell node) { return Vec2(node) * spacing; }
    static Cell node_of(Vec2 point) { return cell_of(point / spacing + 0.5F); }

    Grid<std::uint8_t> reachable_;
    std::vector<Cell> places_;
    Paths paths_;
};

} // namespace gloam
