#include "games/curse/rules/play.hpp"
#include "games/curse/rules/tick.hpp"
#include "games/curse/view/spawns.hpp"

namespace gloam::curse {
namespace {

// The map's spawns are used first. A map with too few gets the best other places that it has.
std::vector<Vec2> starting_places(const Setup& setup, Random& random) {
    constexpr int spare_places = 500;
    const Terrain untouched;
    const Footing footing{setup, untouched};
    std::vector<Vec2> candidates = setup.land.spawns;
    random.shuffle(candidates);
    for (int i = 0; i < spare_places; ++i) {
        candidates.push_back(footing.standing_place(setup.land.walkways.any_place(random)));
    }
    std::vector<Vec2> places;
    for (const Vec2 candidate : candidates) {
        const auto sees_it = [&](Vec2 taken) { return are_in_sight(setup, taken, candidate); };
        if (places.size() < setup.seats.size() && std::ranges::none_of(places, sees_it)) {
            places.push_back(candidate);
        }
    }
    while (places.size() < setup.seats.size()) places.push_back(random.pick(candidates));
    random.shuffle(places);
    return places;
}

} // namespace

State start(const Setup& setup, std::uint64_t seed) {
    State state;
    state.random = Random(seed);
    state.memories.resize(setup.seats.size());
    state.tracks =
        Grid<std::vector<Track>>(cell_of(Vec2(setup.land.size) / State::track_cell_size) + 1);
    for (const Vec2 place : starting_places(setup, state.random)) {
        Witch& witch = state.witches.emplace_back();
        witch.seat = Seat(state.witches.size() - 1);
        witch.body.at = place;
        witch.body.facing = angle_of(Vec2(setup.land.size) / 2.0F - place);
        witch.body.stamina = setup.rules.body.stamina;
        witch.health = setup.rules.full_health();
        witch.circle = setup.rules.sight.circle;
    }
    scatter_items(setup, state);
    prepare_hauntings(setup.rules, state);
    curse_someone(setup.rules, state);
    perceive(setup, state);
    return state;
}

void carry_over(const Setup& setup, State& state, const State& before) {
    const Body& was = before.witches.front().body;
    Body& body = state.witches.front().body;
    body.at = Footing{setup, state.terrain}.standing_place(was.at);
    body.facing = was.facing;
    body.aim = was.aim;
    state.memories.front() = {};
    perceive(setup, state);
}

} // namespace gloam::curse
