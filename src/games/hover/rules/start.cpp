#include "games/hover/rules/play.hpp"

namespace gloam::hover {
namespace {

// The spawns in a random order, or else places that can be reached from them.
std::vector<Vec2> places_to_start(const Arena& arena, Random& random) {
    constexpr int spare_places = 100;
    std::vector<Vec2> places = arena.spawns;
    random.shuffle(places);
    for (int i = 0; i < spare_places; ++i) places.push_back(arena.walkways.any_place(random));
    return places;
}

// The first place that is well clear of those that are taken, or else the clearest.
Vec2 clear_place(std::span<const Vec2> places, std::span<const Craft> others) {
    constexpr float well_clear = 4;
    return std::ranges::max(places, {}, [&](Vec2 place) {
        float gap = well_clear;
        for (const Craft& other : others)
            gap = std::min(gap, glm::distance(place, other.motion.at));
        return gap;
    });
}

} // namespace

State start(const Setup& setup, std::uint64_t seed) {
    State state{.random = Random(seed)};
    const std::vector<Vec2> places = places_to_start(setup.arena, state.random);
    const Vec2 middle = Vec2(setup.arena.size) / 2.0F;
    state.craft.reserve(setup.seats.size());
    for (std::size_t seat = 0; seat < setup.seats.size(); ++seat) {
        const Vec2 at = clear_place(places, state.craft);
        state.craft.push_back({.seat = Seat(seat),
                               .motion = {.at = at, .facing = angle_of(middle - at)},
                               .fuel = setup.rules.flame.fuel});
    }
    return state;
}

void carry_over(const Setup& setup, State& fresh, const State& before) {
    const Motion& motion = before.craft.front().motion;
    if (setup.arena.obstacles.has_room(motion.at, setup.rules.craft.radius, no_gates)) {
        fresh.craft.front().motion = {.at = motion.at, .facing = motion.facing};
    }
}

} // namespace gloam::hover
