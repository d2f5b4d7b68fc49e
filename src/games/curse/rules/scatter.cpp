// Where items come to lie: at the start of a match, and under Soul Energy once more.

#include "games/curse/rules/tick.hpp"

namespace gloam::curse {
namespace {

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

bool is_in_the_open(const Land& land, Vec2 place) {
    return land.obstacles.has_room(place, Obstacles::largest_radius, {}) &&
           !land.has_cover(place, {});
}

// On a map too small or crowded to have a place that far from everyone, the farthest that is found.
Vec2 place_far_from_everyone(Tick& tick, float enough) {
    constexpr int tries = 200;
    Vec2 best{};
    float most_room = -1;
    for (int i = 0; i < tries && most_room < enough; ++i) {
        const Vec2 place = tick.land.walkways.any_place(tick.state.random);
        float room = is_in_the_open(tick.land, place) ? enough : 0;
        for (const Witch& witch : tick.state.witches) {
            if (witch.is_alive()) room = std::min(room, glm::distance(witch.body.at, place));
        }
        if (room <= most_room) continue;
        most_room = room;
        best = place;
    }
    return best;
}

} // namespace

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
        return is_in_the_open(setup.land, place) &&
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

void add_late_potions(Tick& tick) {
    const SoulRules& soul = tick.rules.soul;
    if (!soul.enabled || tick.state.time != ticks(soul.potions_after)) return;
    std::vector<ItemKind> dealt;
    deal_items(dealt, tick.rules, false, static_cast<float>(soul.late_potions));
    for (const ItemKind kind : dealt) {
        tick.state.items.push_back({{kind, place_far_from_everyone(tick, soul.potions_away)}});
    }
}

} // namespace gloam::curse
