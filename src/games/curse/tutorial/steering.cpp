#include "games/curse/tutorial/steering.hpp"

namespace gloam::curse::tutorial {
namespace {

// The furthest turn of the way there that she can walk straight to.
Vec2 next_turn(const Setup& setup, Vec2 from, Vec2 goal) {
    constexpr float off_the_grid = 2;
    const Land& land = setup.land;
    const OpenGates all_open = OpenGates().set();
    const auto can_walk_to = [&](Vec2 place) {
        return land.obstacles.has_room(from, place, setup.rules.body.radius, all_open);
    };
    if (can_walk_to(goal)) return goal;
    const auto first = land.walkways.nearest(from, off_the_grid, can_walk_to);
    const auto last = land.walkways.nearest(goal, off_the_grid, [](Vec2) { return true; });
    if (!first || !last) return goal;
    std::vector<Vec2> turns = land.walkways.route(*first, *last);
    std::ranges::reverse(turns);
    const auto furthest = std::ranges::find_if(turns, can_walk_to);
    return furthest == turns.end() ? *first : *furthest;
}

} // namespace

Input look_at(const Body& body, Vec2 place) {
    return {.facing = angle_of(place - body.at), .aim = glm::distance(place, body.at)};
}

Input go_to(const Setup& setup, const Body& body, Vec2 goal, Gait gait) {
    if (has_reached(body, goal)) return {.gait = gait};
    const Vec2 way = unit_or(next_turn(setup, body.at, goal) - body.at, heading(body.facing));
    return {.move = way, .facing = angle_of(way), .gait = gait};
}

bool has_reached(const Body& body, Vec2 goal) {
    constexpr float near_enough = 0.15F;
    return within(body.at, goal, near_enough);
}

} // namespace gloam::curse::tutorial
