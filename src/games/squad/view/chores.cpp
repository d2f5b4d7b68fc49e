#include "games/squad/view/chores.hpp"

#include "games/squad/view/prowess.hpp"
#include "games/squad/view/quartermaster.hpp"
#include "games/squad/view/works.hpp"
#include "world/grid_walk.hpp"

namespace gloam::squad {

std::vector<Cell> walk_for(const Rules& rules, const View& view, const Hero& hero, Cell place,
                           int near) {
    const Terrain known{rules, *view.charts[hero.deck].tiles};
    if (known.tiles[place] == unknown_tile && near == 0) return {};
    return cheapest_walk_to(
        known.board, hero.at, place, [&](Cell at) { return turns_for_hero(known[at]); }, near);
}

bool must_hold(const View& view, const Hero& hero) {
    const std::optional<Raid>& raid = view.company.raid;
    return raid &&
           (raid->has_come || (raid->deck == hero.deck && view.charts[hero.deck].is_secured));
}

bool is_gathered(const View& view, const Hero& leader) {
    const int spread = 2 + static_cast<int>(view.company.heroes.size()) * 2 / 3;
    return std::ranges::all_of(view.company.heroes, [&](const Hero& hero) {
        return !hero.is_up() || hero.course ||
               (hero.deck == leader.deck &&
                view.charts[hero.deck].board().steps(hero.at, leader.at) <= spread);
    });
}

std::optional<Command> Chore::next(const Rules& rules, const View& view) {
    constexpr int far_for_loot = 30;
    constexpr std::size_t longest_gathering = 2000;
    const Company& company = view.company;
    const Hero& hero = company.heroes[hero_];
    const auto needs_time = [&](const Hero& one) {
        return one.health < most_health(rules, one) || one.course || one.calm < full_calm;
    };
    ++turns_;
    switch (kind_) {
    case Kind::explore: return explore(rules, view, far_for_loot);
    case Kind::travel: return head_for(rules, view, place_, 0);
    case Kind::onward: return go_onward(rules, view);
    case Kind::gather:
        if (is_gathered(view, hero) || turns_ > longest_gathering) break;
        return Command{Deed::march, hero_, hero.at};
    case Kind::rest:
        if (view.is_in_combat() || std::ranges::none_of(company.heroes, needs_time)) break;
        return Command{Deed::wait, hero_};
    case Kind::hold:
        if (view.is_in_combat() || !must_hold(view, hero)) break;
        return Command{Deed::wait, hero_};
    case Kind::outfit: return next_outfitting(rules, company);
    case Kind::salvage: return next_salvage(rules, company, hero_);
    case Kind::order: return order(rules, view);
    case Kind::work: return work(rules, view);
    }
    return std::nullopt;
}

// It keeps to a walk for as long as that holds good, so that it never dithers between two.
std::optional<Command> Chore::follow_walk(const Rules& rules, const View& view) {
    const Hero& hero = view.company.heroes[hero_];
    const Terrain known{rules, *view.charts[hero.deck].tiles};
    if (!walk_.empty() && walk_.back() == hero.at) walk_.pop_back();
    if (walk_.empty() || known.board.steps(walk_.back(), hero.at) != 1) return std::nullopt;
    if (is_into_the_unknown_ && known.tiles[walk_.front()] != unknown_tile) return std::nullopt;

    const Cell next = walk_.back();
    const TileKind& tile = known[next];
    if (known.tiles[next] != unknown_tile && !tile.is_footing() &&
        tile.change(Verb::open) == nullptr) {
        if (turns_for_hero(tile) == 0) return std::nullopt;
        return Command{Deed::change, hero_, next, static_cast<std::size_t>(Verb::smash)};
    }
    return Command{view.is_in_combat(hero) ? Deed::step : Deed::march, hero_, next};
}

// Where no way is known, it makes for the unknown tile that promises most.
std::optional<Command> Chore::head_for(const Rules& rules, const View& view, Cell place, int near) {
    const Hero& hero = view.company.heroes[hero_];
    const Terrain known{rules, *view.charts[hero.deck].tiles};
    if (known.board.steps(hero.at, place) <= near) return std::nullopt;
    if (auto command = follow_walk(rules, view)) return command;

    const auto is_unknown = [&](Cell at) { return known.tiles[at] == unknown_tile; };
    walk_ = is_unknown(place) ? std::vector<Cell>() : walk_for(rules, view, hero, place, near);
    is_into_the_unknown_ = walk_.empty();
    if (is_into_the_unknown_ && (kind_ != Kind::travel || is_unknown(place))) {
        walk_ = cheapest_walk(
            known.board, hero.at,
            [&](Cell at) { return is_unknown(at) ? 1 : turns_for_hero(known[at]); },
            [&](Cell at) { return 2 * known.board.steps(at, place); }, is_unknown);
    }
    return follow_walk(rules, view);
}

std::optional<Command> Chore::explore(const Rules& rules, const View& view, int detour) {
    const Hero& hero = view.company.heroes[hero_];
    const Chart& chart = view.charts[hero.deck];
    const Terrain known{rules, *chart.tiles};
    if (auto command = follow_walk(rules, view)) return command;

    const auto is_loot = [&](Cell at) {
        return std::ranges::any_of(
            view.finds, [&](const Find& find) { return find.deck == hero.deck && find.at == at; });
    };
    const auto is_near = [&](const Find& find) {
        return find.deck == hero.deck && known.board.steps(find.at, hero.at) < detour;
    };
    const auto is_unknown = [&](Cell at) { return known.tiles[at] == unknown_tile; };
    const auto turns_for = [&](Cell at) { return turns_for_hero(known[at]); };
    walk_.clear();
    if (std::ranges::any_of(view.finds, is_near)) {
        walk_ = cheapest_walk(
            known.board, hero.at, turns_for, [](Cell) { return 0; }, is_loot, detour);
    }
    is_into_the_unknown_ = walk_.empty();
    if (is_into_the_unknown_ && kind_ == Kind::explore) {
        walk_ = cheapest_walk(
            known.board, hero.at, [&](Cell at) { return is_unknown(at) ? 1 : turns_for(at); },
            [&](Cell at) { return chart.is_secured ? 0 : known.board.steps(at, chart.goal) / 2; },
            is_unknown);
    }
    return follow_walk(rules, view);
}

std::optional<Command> Chore::go_onward(const Rules& rules, const View& view) {
    constexpr int near_for_loot = 14;
    const Hero& hero = view.company.heroes[hero_];
    const Chart& chart = view.charts[hero.deck];
    if (rules.ways[Activity::exploration] != Way::manual) return Command{Deed::advance, hero_};
    if (auto command = explore(rules, view, near_for_loot)) return command;

    const Cell place = chart.way_up.value_or(chart.goal);
    if (auto command = head_for(rules, view, place, 1)) return command;
    if (chart.board().steps(hero.at, place) > 1) return std::nullopt;
    if (!chart.is_secured) return Command{Deed::secure, hero_};
    return is_gathered(view, hero) ? Command{Deed::climb, hero_}
                                   : Command{Deed::march, hero_, hero.at};
}

std::optional<Command> Chore::order(const Rules& rules, const View& view) {
    const std::vector<Hero>& heroes = view.company.heroes;
    for (; turns_ <= heroes.size(); ++turns_) {
        const Hero& hero = heroes[turns_ - 1];
        if (!hero.is_up() || hero.course || hero.deck != heroes[hero_].deck) continue;
        const std::vector<Cell> walk = walk_for(rules, view, hero, place_);
        if (!walk.empty() && hero_at(heroes, hero.deck, walk.back()) == nullptr) {
            return Command{Deed::step, turns_ - 1, walk.back()};
        }
    }
    return std::nullopt;
}

std::optional<Command> Chore::work(const Rules& rules, const View& view) {
    const TileId tile = (*view.charts[view.company.heroes[hero_].deck].tiles)[place_];
    if (!tile_) tile_ = tile;
    if (tile != tile_) return std::nullopt;
    if (auto command = head_for(rules, view, place_, 1)) return command;
    return Command{Deed::change, hero_, place_, static_cast<std::size_t>(verb_)};
}

} // namespace gloam::squad
