#include "world/walkways.hpp"

namespace gloam {

Walkways::Walkways(Cell map_size, const Obstacles& obstacles, float radius,
                   std::span<const Vec2> starts)
    : reachable_(node_of(map_size)) {
    const OpenGates all_open = OpenGates().set();
    // With this much room at two places and halfway between, a body has room all the way.
    const float room = std::hypot(radius, spacing / 4);
    const auto roomy = [&](Vec2 point) { return obstacles.has_room(point, room, all_open); };
    const auto pinched = [&](Vec2 place, Vec2 stride) {
        return roomy(place + stride) && !roomy(place + stride / 2.0F);
    };
    const auto reach = [&](Cell node) {
        if (!reachable_.contains(node) || reachable_[node] != 0) return;
        const Vec2 place = place_of(node);
        // Routes join any two places side by side, so one of a pair with a pinch between must go.
        if (!roomy(place) || pinched(place, {spacing, 0}) || pinched(place, {0, spacing})) return;
        reachable_[node] = 1;
        places_.push_back(node);
    };
    // A start close to a wall may have room where the very nearest place has none.
    for (const Vec2 start : starts) {
        const Cell corner = cell_of(start / spacing);
        reachable_.each_between(corner, corner + 1, reach);
    }
    for (std::size_t flooded = 0; flooded < places_.size();) {
        const Cell node = places_[flooded++];
        for (const Cell way : {Cell(1, 0), Cell(-1, 0), Cell(0, 1), Cell(0, -1)}) reach(node + way);
    }
    paths_ = Paths(reachable_);
}

std::vector<Vec2> Walkways::route(Vec2 from, Vec2 to) const {
    std::vector<Vec2> turns;
    for (const Cell node : paths_.find(node_of(from), node_of(to))) turns.push_back(place_of(node));
    return turns;
}

Walkways Walkways::largest_part() const {
    Walkways largest;
    Grid<std::uint8_t> unmet = reachable_;
    for (const Cell first : places_) {
        if (std::exchange(unmet[first], 0) == 0) continue;
        std::vector<Cell> part{first};
        for (std::size_t flooded = 0; flooded < part.size(); ++flooded) {
            for (const Cell way : {Cell(1, 0), Cell(-1, 0), Cell(0, 1), Cell(0, -1)}) {
                const Cell node = part[flooded] + way;
                if (unmet.contains(node) && std::exchange(unmet[node], 0) != 0)
                    part.push_back(node);
            }
        }
        if (part.size() > largest.places_.size()) largest.places_ = std::move(part);
    }
    largest.reachable_ = Grid<std::uint8_t>(reachable_.size());
    for (const Cell node : largest.places_) largest.reachable_[node] = 1;
    largest.paths_ = Paths(largest.reachable_);
    return largest;
}

} // namespace gloam
