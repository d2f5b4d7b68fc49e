#include "games/curse/view/reach.hpp"

namespace gloam::curse {

bool is_in_reach(const Footing& footing, const Body& attacker, Vec2 target) {
    const Rules& rules = footing.setup.rules;
    const bool overlapping = within(attacker.at, target, 2 * rules.body.radius);
    const bool in_front = within(attacker.at, target, rules.melee.reach + rules.body.radius) &&
                          in_arc(target - attacker.at, attacker.facing, rules.melee.arc);
    return (overlapping || in_front) &&
           footing.setup.land.obstacles.is_clear(attacker.at, target, footing.terrain.open);
}

Vec2 landing_place(const Footing& footing, const Body& thrower, const ItemRules& item) {
    constexpr float rebound = 0.2F;
    const Land& land = footing.setup.land;
    const Rect inside = Rect{{}, land.size}.grown(-rebound);
    const Vec2 goal = inside.nearest(thrower.at + heading(thrower.facing) * thrower.aim);
    const float clear = land.obstacles.clear_part(thrower.at, goal, footing.terrain.open);
    Vec2 place = goal;
    if (clear < 1) {
        const float length = std::max(0.0F, glm::distance(thrower.at, goal) * clear - rebound);
        place = thrower.at + limited(goal - thrower.at, length);
    }
    return item.effect<Teleport>() != nullptr ? footing.standing_place(place) : place;
}

} // namespace gloam::curse
