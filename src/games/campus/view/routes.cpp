#include "games/campus/view/routes.hpp"

#include "world/paths.hpp"

namespace gloam::campus {

namespace {

void each_shut_tile(const Floor& floor, const OpenGates& doors, const auto& visit) {
    for (std::size_t i = 0; i < floor.doors.size(); ++i) {
        if (!doors[i]) floor.open.each_in(floor.doors[i].foot.grown(-0.5F), visit);
    }
}

} // namespace

Grid<std::uint8_t> passable_with(const Floor& floor, const OpenGates& doors) {
    Grid<std::uint8_t> passable = floor.open;
    each_shut_tile(floor, doors, [&](Cell at) { passable[at] = 0; });
    return passable;
}

bool can_step(const Grid<std::uint8_t>& passable, Cell from, Cell way) {
    const Cell to = from + way;
    return passable.contains(to) && passable[to] != 0 &&
           (way.x == 0 || way.y == 0 ||
            (passable[{to.x, from.y}] != 0 && passable[{from.x, to.y}] != 0));
}

// With only two costs, going back over a cell that improves is quicker than keeping a heap.
Grid<int> walks_from(const Grid<std::uint8_t>& passable, Cell start) {
    Grid<int> walks(passable.size(), unreachable);
    std::vector<Cell> waiting{walks.clamped(start)};
    walks[waiting[0]] = 0;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const Cell from = waiting[next];
        for (const Cell way : eight_ways) {
            const int walk = walks[from] + (way.x * way.y == 0 ? straight_cost : diagonal_cost);
            if (!can_step(passable, from, way) || walk >= walks[from + way]) continue;
            walks[from + way] = walk;
            waiting.push_back(from + way);
        }
    }
    return walks;
}

std::vector<Vec2> route_between(const Floor& floor, const OpenGates& doors, Vec2 from, Vec2 to) {
    constexpr float clearance = body_radius * 0.9F;
    const auto is_direct = [&](Vec2 a, Vec2 b) {
        return floor.obstacles.has_room(a, b, clearance, doors);
    };
    if (is_direct(from, to)) return {to};
    Paths paths = floor.paths;
    each_shut_tile(floor, doors, [&](Cell at) { paths.set(at, false); });
    const std::vector<Cell> turns =
        paths.find(floor.open.clamped(cell_of(to)), floor.open.clamped(cell_of(from)));
    if (turns.empty()) return {};
    std::vector<Vec2> route{to};
    for (std::size_t i = 0; i < turns.size(); ++i) {
        const Vec2 next = i + 1 < turns.size() ? centre_of(turns[i + 1]) : from;
        if (!is_direct(route.back(), next)) route.push_back(centre_of(turns[i]));
    }
    return route;
}

} // namespace gloam::campus
