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

// `count` items, each kind in proportion to its share, so that even the rare ones are there.
void deal_items(std::vector<ItemKind>& dealt, const Rules& rules, bool throwable, float count) {
    std::vector<float> taken(rules.items.size());
    const auto claim = [&](ItemKind kind) {
        const ItemRules& item = rules.items[kind];
        return item.is_throwable() == throwable ? item.share / (taken[kind] + 0.5F) : 0;
    };
    for (int i = 0; i < std::lround(count); ++i) {
        const ItemKind kind = std::ranges::max(rules.items.ids(), {}, claim);
        if (claim(kind) == 0) return;
        ++taken[kind];
        dealt.push_back(kind);
    }
}

void scatter_items(const Setup& setup, State& state) {
    constexpr int tries = 20;
    constexpr float apart = 3;
    const MatchRules& match = setup.rules.match;
    const auto players = static_cast<float>(setup.seats.size());
    std::vector<ItemKind> dealt;
    deal_items(dealt, setup.rules, true, match.throwables_each * players);
    deal_items(dealt, setup.rules, false,
               std::max(match.potions_each * players, static_cast<float>(match.fewest_potions)));

    const auto is_good = [&](Vec2 place) {
        const auto near_witch = [&](const Witch& one) { return within(one.body.at, place, apart); };
        const auto near_item = [&](const LooseItem& one) {
            return within(one.item.at, place, apart);
        };
        return setup.land.obstacles.has_room(place, Obstacles::largest_radius, {}) &&
               !setup.land.has_cover(place, {}) &&
               std::ranges::none_of(state.witches, near_witch) &&
               std::ranges::none_of(state.items, near_item);
    };
    for (const ItemKind kind : dealt) {
        Vec2 place = setup.land.walkways.any_place(state.random);
        for (int i = 0; i < tries && !is_good(place); ++i) {
            place = setup.land.walkways.any_place(state.random);
        }
        state.items.push_back({{kind, place}});
    }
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
        witch.health = setup.rules.body.health;
        witch.circle = setup.rules.sight.circle;
    }
    scatter_items(setup, state);
    curse_someone(setup.rules, state);
    perceive(setup, state);
    return state;
}

void carry_over(const Setup& setup, State& state, const State& before) {
    const Body& was = before.witches.front().body;
    Body& body = state.witches.front().body;
    body.at = Footing{setup, state.terrain}.standing_place(was.at);
    body.facing = was.facing;
    state.memories.front() = {};
    perceive(setup, state);
}

} // namespace gloam::curse
