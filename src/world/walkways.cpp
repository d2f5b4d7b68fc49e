#include "world/walkways.hpp"

namespace gloam {

Walkways::Walkways(Cell map_size, const Obstacles& obstacles, float radius,
                   std::span<const Vec2> starts)
    : reachable_(node_of(map_size)) {
    const OpenGates all_open = OpenGates().set();
    // Two places with this much room can't have an obstacle between them.
    const float room = std::max(radius, spacing * 0.6F);
    const auto reach = [&](Cell node) {
        if (!reachable_.contains(node) || reachable_[node] != 0) return;
        if (!obstacles.has_room(place_of(node), room, all_open)) return;
        reachable_[node] = 1;
        places_.push_back(node);
    };
    for (const Vec2 start : starts) reach(node_of(start));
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

} // namespace gloam
