// Goals, milestones and counterattacks.

#include "games/squad/rules/generation.hpp"
#include "games/squad/rules/turn.hpp"
#include "games/squad/view/works.hpp"
#include "world/grid_walk.hpp"

#include <fmt/ranges.h>

namespace gloam::squad {
namespace {

// The console has a plan of the way on.
void show_way_up(Turn& turn, std::size_t index) {
    const Deck& deck = turn.state.decks[index];
    const Terrain terrain = turn.terrain(index);
    Chart& chart = turn.state.charts[index];
    chart.way_up = deck.way_up;
    Grid<TileId>& known = chart.tiles.edit();
    for (const Cell at : cheapest_walk_to(terrain.board, deck.goal, deck.way_up, [&](Cell cell) {
             return turns_for_hero(terrain[cell]);
         })) {
        known[at] = terrain.tiles[at];
        terrain.board.each_beside(at, [&](Cell next) { known[next] = terrain.tiles[next]; });
    }
}

// A depot sells a little of everything that has been found so far, and a visitor arms from further
// in.
void open_market(Turn& turn, Trader trader, std::size_t deck) {
    constexpr int wares = 12;
    const Rules& rules = turn.rules;
    const int tier = 1 + static_cast<int>(deck + 1) / 2;
    std::vector<ItemId> kinds = rules.items.ids();
    std::erase_if(kinds, [&](ItemId id) {
        const ItemKind& kind = rules.items[id];
        if (trader == Trader::visitor)
            return kind.stacks() || kind.tier < tier || kind.tier > tier + 1;
        return kind.tier > tier || (!kind.stacks() && kind.tier < tier) || kind.tonic;
    });
    Market& market = turn.company.market.emplace(Market{trader});
    for (int i = 0; i < wares && !kinds.empty(); ++i) {
        const ItemId kind = turn.random.pick(kinds);
        stow(rules, market.stock,
             {.kind = kind,
              .count = rules.items[kind].stacks() ? 4 : 1,
              .loaded = rules.items[kind].shots});
    }
    if (!turn.setup.is(Activity::trading, Way::manual)) return;
    turn.tell(What::note,
              trader == Trader::orbit
                  ? "The ship has reached an orbit with a depot. It trades until you go further in."
                  : "An armed visitor has docked. It trades until you go further in.");
}

void launch_raid(Turn& turn, Raid& raid) {
    constexpr std::size_t most_raiders = 64;
    const std::size_t index = turn.company.deepest;
    Deck& deck = turn.state.decks[index];
    const Terrain terrain = turn.terrain(index);
    std::vector<Cell> tiles{deck.way_up};
    for (std::size_t i = 0; i < tiles.size() && tiles.size() < most_raiders; ++i) {
        terrain.board.each_beside(tiles[i], [&](Cell at) {
            if (terrain[at].is_footing() && std::ranges::count(tiles, at) == 0) tiles.push_back(at);
        });
    }
    std::erase_if(tiles, [&](Cell at) { return turn.is_taken(index, at); });

    // In two bands, so that it is seldom all of one kind.
    const int threat = turn.rules.plan(raid.deck).raid / 2;
    const auto half = tiles.begin() + std::ssize(tiles) / 2;
    const std::size_t first =
        add_band(turn.rules, turn.state, index, threat, {tiles.begin(), half}, true);
    add_band(turn.rules, turn.state, index, threat, {half, tiles.end()}, true);
    for (Foe& foe : std::span(deck.foes).subspan(first)) {
        foe.is_raider = true;
        foe.mood = Mood::hunting;
    }
    raid.has_come = true;
    turn.tell(What::counterattack,
              fmt::format("The counterattack has begun: {} of them, from the stairs up.",
                          deck.foes.size() - first));
}

} // namespace

void reach_deck(Turn& turn, std::size_t deck) {
    while (turn.state.charts.size() <= deck) {
        const std::size_t index = turn.state.charts.size();
        const Deck& reached = turn.state.decks[index];
        Chart& chart = turn.state.charts.emplace_back(
            Chart{.goal = reached.goal, .way_down = reached.way_down});
        chart.tiles.edit() = Grid<TileId>(reached.tiles->size());
        turn.company.deepest = index;
        turn.company.market.reset();
        const DeckPlan& plan = turn.rules.plan(index);
        turn.events.push_back(
            {.what = What::deck,
             .text = fmt::format("Deck {}: {}. {}", index + 1, plan.title, plan.errand),
             .deck = index,
             .subject = turn.rules.ship.decks[index]});
    }
}

void gain_experience(Turn& turn, int points) {
    Company& company = turn.company;
    const int before = level_at(turn.rules, company.experience);
    company.experience += std::max(points * 6 / static_cast<int>(turn.heroes.size()), 1);
    if (const int level = level_at(turn.rules, company.experience); level > before) {
        turn.tell(
            What::levelled,
            fmt::format("The squad reaches level {}. There are skill points to spend in training.",
                        level));
    }
}

void secure(Turn& turn, Hero& hero) {
    const Rules& rules = turn.rules;
    Deck& deck = turn.state.decks[hero.deck];
    Chart& chart = turn.state.charts[hero.deck];
    require(turn.board(hero.deck).steps(hero.at, deck.goal) <= 1, "She must be beside the goal");
    require(!chart.is_secured, "It is yours already");
    require(!turn.is_in_combat(hero), "Not in the middle of a fight");
    bool is_guarded = false;
    for (Foe& foe : deck.foes) {
        if (!std::exchange(foe.is_guard, false) || foe.mood == Mood::fleeing) continue;
        alert(foe, hero.deck, hero.at);
        is_guarded = true;
    }
    if (is_guarded) {
        turn.tell(What::warned, "The console shrieks, and its guards come running.");
        return;
    }

    const DeckPlan& plan = rules.plan(hero.deck);
    chart.is_secured = true;
    turn.company.credits += plan.credits;
    std::vector<std::string_view> gifts;
    gifts.reserve(plan.reward.size());
    for (const std::string& name : plan.reward) {
        stow(rules, turn.company.stash, fresh_item(rules, turn.random, rules.item(name)));
        gifts.emplace_back(rules.items[rules.item(name)].title);
    }
    turn.tell(What::milestone,
              gifts.empty() ? plan.plot
                            : fmt::format("{}\nYou gain: {}.", plan.plot, fmt::join(gifts, ", ")),
              plan.title);
    if (hero.deck + 1 == turn.state.decks.size()) {
        turn.state.ending = Ending::won;
        return;
    }
    gain_experience(turn, 2 * plan.threat);
    show_way_up(turn, hero.deck);
    if (plan.trader != Trader::nobody) open_market(turn, plan.trader, hero.deck);
    if (auto& raid = turn.company.raid; raid && raid->deck == hero.deck && !raid->has_come) {
        raid->due = std::min(raid->due, turn.state.turn + rules.campaign.warning + 1);
    }
    settle_milestone(turn, hero);
}

void schedule_raid(Turn& turn, std::size_t from_deck) {
    turn.company.raid.reset();
    for (std::size_t deck = from_deck; deck < turn.state.decks.size(); ++deck) {
        if (turn.rules.plan(deck).raid == 0) continue;
        const CampaignRules& campaign = turn.rules.campaign;
        turn.company.raid = {deck, turn.state.turn + campaign.warning +
                                       campaign.patience * static_cast<int>(deck + 1 - from_deck)};
        return;
    }
}

void follow_clock(Turn& turn) {
    constexpr int longest_raid = 900; // turns
    if (!turn.company.raid) return;
    Raid& raid = *turn.company.raid;
    const int left = raid.due - turn.state.turn;
    const auto has_raiders = [](const Deck& deck) {
        return std::ranges::any_of(deck.foes,
                                   [](const Foe& foe) { return foe.is_raider && foe.health > 0; });
    };
    if (!raid.has_come) {
        if (left == turn.rules.campaign.warning || left == 20) {
            turn.tell(
                What::warned,
                fmt::format(
                    "They are massing beyond the stairs up. The counterattack comes in {} turns.",
                    left));
        }
        if (left <= 0) launch_raid(turn, raid);
    } else if (std::ranges::none_of(turn.state.decks, has_raiders) ||
               (-left > longest_raid && !turn.is_in_combat())) {
        // Stragglers lose heart, so that none can keep the stairs sealed by being lost.
        for (Deck& deck : turn.state.decks) {
            for (Foe& foe : deck.foes) foe.is_raider = false;
        }
        ++turn.company.feats.raids;
        turn.tell(What::warned, "The counterattack is beaten.");
        schedule_raid(turn, raid.deck + 1);
    }
}

} // namespace gloam::squad
