#include "games/squad/view/works.hpp"

#include "games/squad/view/quartermaster.hpp"
#include "games/squad/view/view.hpp"
#include "world/grid_walk.hpp"

namespace gloam::squad {
namespace {

bool is_bare(const TileKind& tile) {
    return tile.build == Build::ground && tile.bodies && tile.hazard == Hazard::none;
}

// Visits the tiles that many steps or fewer from one, the nearest first, until `take` says yes.
std::optional<Cell> first_near(const Board& board, Cell middle, int most, const auto& take) {
    for (int steps = 1; steps <= most; ++steps) {
        for (int i = 0; i < (2 * steps + 1) * (2 * steps + 1); ++i) {
            const Cell way = Cell(i % (2 * steps + 1), i / (2 * steps + 1)) - steps;
            const Cell at = board.wrapped(middle + way);
            if (board.contains(at) && board.steps(middle, at) == steps && take(at)) return at;
        }
    }
    return std::nullopt;
}

int clear_beside(const Terrain& known, Cell at) {
    int clear = 0;
    known.board.each_beside(at, [&](Cell next) { clear += int{known[next].bodies}; });
    return clear;
}

} // namespace

int turns_for_hero(const TileKind& tile) {
    if (tile.is_footing()) return tile.hazard == Hazard::water ? 2 : 1;
    if (tile.change(Verb::open) != nullptr) return 2;
    const Change* undoing = tile.change(Verb::smash);
    const bool is_ours = !tile.cost.empty() && undoing != nullptr && undoing->needs == Tool::none;
    return is_ours ? undoing->turns + 10 : 0;
}

std::string_view bar_to_building(const Terrain& known, const Company& company, const Hero& hero,
                                 Cell at, bool is_rig) {
    if (!known.board.contains(at) || known.board.steps(hero.at, at) > building_reach)
        return "That is too far from her";
    if (!is_bare(known[at])) return "It needs bare floor";
    if (hero_at(company.heroes, hero.deck, at) != nullptr) return "Somebody is standing there";
    if (is_rig && clear_beside(known, at) < 8) return "A training room needs three tiles by three";
    return {};
}

const Rig* rig_for(const Chart& chart, const Hero& hero, Skill skill) {
    const auto found = std::ranges::find_if(chart.rigs, [&](const Rig& rig) {
        return (rig.skill ? rig.skill == skill : hero.skills[skill] == 0) &&
               chart.board().steps(rig.at, hero.at) <= training_reach;
    });
    return found == chart.rigs.end() ? nullptr : &*found;
}

std::vector<Cell> approach_to(const Terrain& known, const Chart& chart, Cell stand) {
    if (!chart.way_up) return {};
    return cheapest_walk_to(known.board, stand, *chart.way_up,
                            [&](Cell at) { return std::min(turns_for_hero(known[at]), 2); });
}

// Turrets beside the last of the way, a barricade to hold attackers under their fire, and traps
// all along what is before it.
std::optional<Command> next_defence(const Terrain& known, const Company& company, std::size_t hero,
                                    std::span<const Cell> approach) {
    constexpr int most_turrets = 4;
    constexpr std::size_t killing_ground = 6; // steps from her
    if (approach.size() <= killing_ground) return std::nullopt;
    const Rules& rules = known.rules;
    const Hero& builder = company.heroes[hero];
    const auto is_free = [&](Cell at) {
        return bar_to_building(known, company, builder, at, false).empty();
    };
    const auto order = [&](std::string_view name,
                           std::optional<Cell> at) -> std::optional<Command> {
        const TileId tile = rules.tile(name);
        if (!at || !can_afford(rules, company.stash, rules.tiles[tile].cost)) return std::nullopt;
        return Command{Deed::build, hero, *at, tile};
    };

    int turrets = 0;
    first_near(known.board, builder.at, building_reach, [&](Cell at) {
        turrets += int{known[at].role == Role::turret};
        return false;
    });
    const Cell mouth = approach[approach.size() - 3];
    const auto covers_the_way = [&](Cell at) {
        return is_free(at) && clear_beside(known, at) >= 7 &&
               std::ranges::find(approach, at) == approach.end() &&
               !known.line(at, mouth, &TileKind::shots).empty();
    };
    if (turrets < most_turrets) {
        if (auto turret = order("turret", first_near(known.board, builder.at, 4, covers_the_way)))
            return turret;
    }

    const auto near = approach.last(std::min<std::size_t>(approach.size(), 2 * building_reach));
    const auto is_barred = [&](Cell at) { return known.tiles[at] == rules.tile("barricade"); };
    if (turrets > 0 && std::ranges::none_of(near, is_barred)) {
        const auto narrows = std::find_if(near.rbegin() + 2, near.rend(), [&](Cell at) {
            return is_free(at) && clear_beside(known, at) <= 4;
        });
        if (narrows != near.rend()) {
            if (auto barricade = order("barricade", *narrows)) return barricade;
        }
    }
    const auto bare = std::find_if(near.rbegin() + 2, near.rend(), is_free);
    return bare == near.rend() ? std::nullopt : order("trap", *bare);
}

std::optional<Command> rig_building(const Terrain& known, const Company& company, std::size_t hero,
                                    Skill skill) {
    const Rules& rules = known.rules;
    const Hero& builder = company.heroes[hero];
    if (!can_afford(rules, company.stash, rules.tiles[rules.tile("rig")].cost)) return std::nullopt;
    const auto at = first_near(known.board, builder.at, training_reach / 2, [&](Cell cell) {
        return bar_to_building(known, company, builder, cell, true).empty();
    });
    if (!at) return std::nullopt;
    return Command{Deed::build_rig, hero, *at, static_cast<std::size_t>(skill)};
}

} // namespace gloam::squad
