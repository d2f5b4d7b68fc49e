// The activities that are on ironman or autopilot. An autopilot rolls no dice of its own, and says
// what it did and why.

#include "games/squad/rules/turn.hpp"
#include "games/squad/view/quartermaster.hpp"
#include "games/squad/view/works.hpp"
#include "world/grid_walk.hpp"

#include <fmt/ranges.h>

namespace gloam::squad {
namespace {

// All that lay on the way, and a few things from the rooms nearest the goal.
void gather_as_a_veteran(Turn& turn, std::size_t index) {
    constexpr std::ptrdiff_t side_finds = 8;
    Deck& deck = turn.state.decks[index];
    const Board board = turn.board(index);
    std::ranges::stable_sort(deck.loot, {}, [&](const Loot& loot) {
        return loot.is_on_the_way ? 0 : 1 + board.steps(loot.at, deck.goal);
    });
    const auto end =
        deck.loot.begin() +
        std::min(std::ranges::count(deck.loot, true, &Loot::is_on_the_way) + side_finds,
                 std::ssize(deck.loot));
    std::map<std::string, int> found;
    for (const Loot& loot : std::span(deck.loot.begin(), end)) {
        stow(turn.rules, turn.company.stash, loot.item);
        ++found[turn.kind(loot.item).title];
    }
    deck.loot.erase(deck.loot.begin(), end);
    turn.tell(What::report,
              fmt::format("Searched the way here and the rooms nearest the goal, since the rest "
                          "would cost more time than it is worth. Found: {}.",
                          tally_text(found)),
              "Exploration");
}

void trade_as_a_veteran(Turn& turn) {
    constexpr int haggled = 25; // percent off
    std::map<std::string, int> bought;
    std::map<std::string, int> sold;
    while (const auto deal = next_trade(turn.rules, turn.company, 0)) {
        if (turn.is_in_combat()) break;
        trade(turn, *deal);
        const Event& done = turn.events.back();
        ++(done.amount < 0 ? bought : sold)[turn.rules.items[turn.rules.item(done.subject)].title];
        turn.company.credits -= std::min(done.amount, 0) * haggled / 100;
    }
    turn.company.market.reset();
    turn.tell(What::report,
              fmt::format("Sold what nobody would use: {}. Bought what most betters somebody's "
                          "gear, haggling a quarter off: {}. {} credits are left.",
                          tally_text(sold), tally_text(bought), turn.company.credits),
              "Trading");
}

// She breaks nothing in taking it apart, and strips the deck for more.
void build_as_a_veteran(Turn& turn, const Hero& hero) {
    const Rules& rules = turn.rules;
    const auto who = static_cast<std::size_t>(&hero - turn.heroes.data());
    const Chart& chart = turn.state.charts[hero.deck];
    const auto known = [&] { return Terrain{rules, *chart.tiles}; };
    const std::size_t told = turn.events.size();
    while (const auto salvage = next_salvage(rules, turn.company, who))
        handle_gear(turn, turn.heroes[who], *salvage, true);
    turn.events.resize(told);
    for (const std::string& name : rules.campaign.veteran_salvage)
        stow(rules, turn.company.stash, {rules.item(name)});

    std::map<std::string, int> built;
    const auto put_up = [&](const std::optional<Command>& order) {
        if (!order || !turn.tile(hero.deck, order->at).bodies ||
            turn.foe_at(hero.deck, order->at) != nullptr)
            return false;
        raise(turn, hero, *order);
        ++built[turn.tile(hero.deck, order->at).title];
        return true;
    };
    for (const Hero& pupil : turn.heroes) {
        const auto skill = next_skill(rules, turn.company, pupil, highest_skill);
        if (skill && std::ranges::count(chart.rigs, skill, &Rig::skill) == 0)
            put_up(rig_building(known(), turn.company, who, *skill));
    }
    const bool expects_raid = turn.company.raid && turn.company.raid->deck == hero.deck;
    const std::vector<Cell> approach =
        expects_raid ? approach_to(known(), chart, hero.at) : std::vector<Cell>();
    while (put_up(next_defence(known(), turn.company, who, approach))) {
    }
    turn.tell(What::report,
              fmt::format("Took apart what nobody needs, and built: {}. {}", tally_text(built),
                          expects_raid
                              ? "The defences face the stairs up, where the counterattack will "
                                "come from; stay by the console."
                              : "No counterattack is due on this deck, so the rest is saved."),
              "Building");
}

} // namespace

// As in "2 turret, 5 trap".
std::string tally_text(const std::map<std::string, int>& counts) {
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [name, count] : counts)
        parts.push_back(count == 1 ? name : fmt::format("{} × {}", count, name));
    return parts.empty() ? "nothing" : fmt::format("{}", fmt::join(parts, ", "));
}

// The squad is led by the shortest way, and the ship runs meanwhile.
void advance(Turn& turn, Hero& leader) {
    require(!turn.setup.is(Activity::exploration, Way::manual), "Exploring is yours to do");
    require(!turn.is_in_combat(leader), "Not in the middle of a fight");
    const Deck& deck = turn.state.decks[leader.deck];
    const bool is_secured = turn.state.charts[leader.deck].is_secured;
    const Cell place = is_secured ? deck.way_up : deck.goal;
    const Board board = turn.board(leader.deck);
    if (board.steps(leader.at, place) <= 1) {
        const auto lags = [&](const Hero& hero) {
            return hero.is_up() && !hero.course &&
                   (hero.deck < leader.deck ||
                    (hero.deck == leader.deck && board.steps(hero.at, leader.at) > stairs_reach));
        };
        if (is_secured && std::ranges::any_of(turn.heroes, lags)) {
            march(turn, leader, leader.at);
        } else {
            (is_secured ? climb : secure)(turn, leader);
        }
        pass_turn(turn, nullptr);
        return;
    }
    std::vector<Cell> walk = cheapest_walk_to(
        board, leader.at, place,
        [&](Cell at) { return turns_for_hero(turn.tile(leader.deck, at)); }, 1);
    require(!walk.empty(), "There is no way there");
    while (!walk.empty() && board.steps(leader.at, walk.back()) == 1 && leader.is_up() &&
           !turn.state.ending) {
        const TileKind& tile = turn.tile(leader.deck, walk.back());
        if (tile.is_footing() || tile.change(Verb::open) != nullptr) {
            march(turn, leader, walk.back());
        } else {
            change_tile(turn, leader, walk.back(), Verb::smash);
        }
        pass_turn(turn, nullptr);
        if (leader.at == walk.back()) walk.pop_back();
        if (turn.is_in_combat() || std::ranges::count(turn.events, What::warned, &Event::what) > 0)
            return;
    }
}

void settle_milestone(Turn& turn, const Hero& hero) {
    const Setup& setup = turn.setup;
    Chart& chart = turn.state.charts[hero.deck];
    if (setup.is(Activity::exploration, Way::autopilot)) gather_as_a_veteran(turn, hero.deck);
    if (turn.company.market && setup.is(Activity::trading, Way::autopilot))
        trade_as_a_veteran(turn);
    if (turn.company.market && setup.is(Activity::trading, Way::ironman)) {
        if (turn.company.market->trader == Trader::orbit) {
            stow(turn.rules, turn.company.stash, {turn.rules.item("bandage"), 3});
            turn.tell(What::found, "A supply drop has arrived: three bandages.");
        }
        turn.company.market.reset();
    }
    if (setup.is(Activity::building, Way::autopilot)) build_as_a_veteran(turn, hero);
    if (setup.is(Activity::building, Way::ironman) && hero.deck == 0) {
        chart.rigs.push_back({chart.goal, std::nullopt});
        turn.tell(What::note, "This room will do for basic training: the first rank of any skill.");
    }
}

} // namespace gloam::squad
