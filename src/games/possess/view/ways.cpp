#include "games/possess/view/ways.hpp"

namespace gloam::possess {
namespace {

constexpr float next_to = 0.36F; // every point is within this of a place on the walkways' grid
constexpr float search_reach = 4;
constexpr std::size_t turns_ahead = 3;

const Walkways& walkways_for(const Room& room, float radius) {
    return radius <= slim_body ? room.walkways : room.wide_walkways;
}

} // namespace

std::optional<Vec2> footing_near(const Room& room, Vec2 point, float radius, float reach) {
    const auto roomy = [&](Vec2 place) { return room.obstacles.has_room(place, radius, no_gates); };
    const auto place = walkways_for(room, radius).nearest(point, reach, roomy);
    if (place && within(*place, point, next_to) && roomy(point)) return point;
    return place;
}

Vec2 next_turn(const Room& room, Vec2 from, Vec2 goal, float radius) {
    const auto is_straight = [&](Vec2 to) {
        return room.obstacles.has_room(from, to, 0.9F * std::min(radius, wide_body), no_gates);
    };
    if (is_straight(goal)) return goal;
    const Walkways& walkways = walkways_for(room, radius);
    const auto start = walkways.nearest(from, search_reach, is_straight);
    const auto end = walkways.nearest(goal, search_reach, [](Vec2) { return true; });
    if (!start || !end) return goal;
    const std::vector<Vec2> turns = walkways.route(*start, *end);
    if (turns.size() < 2) return goal;
    for (std::size_t turn = std::min(turns_ahead, turns.size() - 1); turn > 0; --turn) {
        if (is_straight(turns[turn])) return turns[turn];
    }
    return within(from, *start, next_to) ? turns[1] : *start;
}

Vec2 stepped(const Room& room, Vec2 from, Vec2 step, float radius) {
    return slide(from, step, radius,
                 [&](Vec2 point) { return room.obstacles.nearest(point, no_gates); });
}

} // namespace gloam::possess
