#include "games/curse/view/spawns.hpp"

#include "games/curse/view/sight.hpp"

namespace gloam::curse {

bool are_in_sight(const Setup& setup, Vec2 one, Vec2 other) {
    const Land& land = setup.land;
    const SightRules& sight = setup.rules.sight;
    const auto could_see = [&](Vec2 from, Vec2 place) {
        if (!frame_of(setup, {.at = from}).grown(sight.lean).contains(place)) return false;
        return land.is_lit(place, {}) ||
               (within(from, place, std::max(sight.reach, sight.circle)) &&
                land.obstacles.is_clear(from, place, {}));
    };
    return land.room_at(one) == land.room_at(other) &&
           (could_see(one, other) || could_see(other, one));
}

} // namespace gloam::curse
