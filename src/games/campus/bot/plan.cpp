#include "games/campus/bot/plan.hpp"

#include "games/campus/view/beat.hpp"
#include "games/campus/view/routes.hpp"

namespace gloam::campus::bot {
namespace {

constexpr Seconds looking_ahead{45};

struct Chance {
    Trick trick = Trick::none;
    Vec2 at{};
    const LightSwitch* light_switch = nullptr;
};

// Those nearest her come first.
std::vector<Chance> chances_on(const Terrain& terrain, bool has_donut) {
    constexpr int furthest = 40 * straight_cost;
    const Floor& floor = *terrain.floor;
    std::vector<Chance> chances;
    chances.reserve(floor.switches.size() + floor.crumbs.size());
    for (const LightSwitch& one : floor.switches) {
        chances.push_back({Trick::flip_switch, one.at, &one});
    }
    for (const Vec2 crumbs : floor.crumbs) {
        if (has_donut) chances.push_back({Trick::put_donut, crumbs});
    }
    const auto walk_to = [&](const Chance& chance) { return terrain.walks[cell_of(chance.at)]; };
    std::erase_if(chances, [&](const Chance& chance) { return walk_to(chance) > furthest; });
    std::ranges::stable_sort(chances, {}, walk_to);
    return chances;
}

Visit after(const Terrain& terrain, const Chance& chance, Visit visit, Ticks later) {
    visit.her = {.at = chance.at, .grace = std::max(visit.her.grace - later, no_ticks)};
    if (chance.light_switch != nullptr) {
        flip(*chance.light_switch, visit);
    } else {
        visit.donuts.push_back(chance.at);
    }
    go_about(terrain.setup->rules.officers, *terrain.floor, visit);
    return visit;
}

// Each round tries every trick a little later, since one may work only at the right moment.
std::optional<Plan> trick_for(const Terrain& terrain, Search& search, const Grid<int>& walks,
                              int than, bool has_donut) {
    constexpr int rounds = 6;
    constexpr Seconds between_rounds{3};
    const std::vector<Chance> chances = chances_on(terrain, has_donut);
    std::vector<int> not_before(chances.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < chances.size(); ++i) {
            std::optional<Path> path = search.to(cell_of(chances[i].at), false, not_before[i]);
            if (!path) continue;
            const int beat = path->back().beat;
            not_before[i] = beat + ticks(between_rounds) / terrain.beat;
            const Visit then =
                after(terrain, chances[i], search.visit_at(beat), terrain.beat * beat);
            if (Search(terrain, then, looking_ahead).toward(walks, than)) {
                return Plan{std::move(*path), chances[i].trick};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Plan> plan_for(const Terrain& terrain, const Visit& now, const Aim& aim,
                             bool has_donut) {
    constexpr int worth_a_trick = 3 * straight_cost;
    Search search(terrain, now, looking_ahead);
    const Grid<int> walks = walks_from(terrain.passable, aim.tile);
    const int here = walks[cell_of(now.her.at)];
    if (auto path = search.toward(walks, aim.is_needed ? here : 1)) return Plan{std::move(*path)};
    if (!aim.is_needed) return std::nullopt;
    return trick_for(terrain, search, walks, std::max(here - worth_a_trick, 1), has_donut);
}

} // namespace gloam::campus::bot
