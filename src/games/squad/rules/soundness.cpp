// What a saved State must satisfy, beyond the ranges of its fields.

#include "core/error.hpp"
#include "games/squad/rules/generation.hpp"
#include "games/squad/rules/play.hpp"

namespace gloam::squad {
namespace {

void insist(bool holds, std::string_view what) {
    if (!holds) throw Error("its {} could not have come about", what);
}

bool all_on(const Board& board, const auto& things, auto place) {
    return std::ranges::all_of(
        things, [&](Cell at) { return board.contains(at); }, place);
}

void check_deck(const State& state, const Deck& deck) {
    constexpr std::size_t most_foes = 5000;
    const Board board{deck.tiles->size()};
    insist(all_on(board, std::array{deck.goal, deck.way_up, deck.way_down}, std::identity()) &&
               !deck.rooms.empty() && all_on(board, deck.rooms, std::identity()) &&
               all_on(board, deck.lamps, std::identity()) &&
               all_on(board, deck.devices, std::identity()) &&
               all_on(board, deck.loot, &Loot::at) && all_on(board, deck.works, &Mark::at) &&
               all_on(board, deck.breaches, &Mark::at) && all_on(board, deck.scents, &Mark::at),
           "decks");
    insist(deck.foes.size() <= most_foes, "foes");
    for (const Foe& foe : deck.foes) {
        insist(
            foe.species < state.species.size() && board.contains(foe.at) &&
                all_on(board, foe.walk, std::identity()) && foe.goal_deck < state.decks.size() &&
                state.decks[foe.goal_deck].tiles->contains(foe.goal) &&
                (!foe.was_seen || std::ranges::count(*state.bestiary, foe.species, &Lore::id) == 1),
            "foes");
    }
}

void check_chart(const Chart& chart, const Deck& deck) {
    const Board board = chart.board();
    insist(board.size == deck.tiles->size() && chart.goal == deck.goal &&
               chart.way_down == deck.way_down &&
               chart.way_up.value_or(deck.way_up) == deck.way_up &&
               all_on(board, chart.in_view, &Seen::at) &&
               std::ranges::is_sorted(chart.in_view, comes_before, &Seen::at) &&
               all_on(board, chart.rigs, &Rig::at),
           "maps");
}

} // namespace

void check_state(const Setup& setup, const State& state) {
    const ShipRules& ship = setup.rules.ship;
    const Company& company = state.company;
    insist(state.decks.size() == ship.decks.size() && !state.charts.empty() &&
               state.charts.size() <= state.decks.size() &&
               company.deepest + 1 == state.charts.size() &&
               (!company.raid || company.raid->deck < state.decks.size()),
           "decks");
    const auto is_bred = [](const Species& species) { return !species.parts.empty(); };
    const auto aliens = std::ranges::count_if(state.species, is_alien, &Species::breed);
    insist(aliens > 0 && std::ranges::all_of(state.species, is_bred) &&
               std::ranges::all_of(*state.bestiary, is_bred, &Lore::species),
           "species");
    for (std::size_t i = 0; i < state.decks.size(); ++i) {
        insist(state.decks[i].tiles->size() == Cell(ship.width, length_of_deck(ship, i)), "decks");
    }
    for (const Deck& deck : state.decks) check_deck(state, deck);
    for (std::size_t i = 0; i < state.charts.size(); ++i)
        check_chart(state.charts[i], state.decks[i]);
    insist(std::cmp_equal(company.heroes.size(), setup.rules.heroes.count), "squad");
    for (const Hero& hero : company.heroes) {
        insist(hero.deck < state.charts.size() && state.decks[hero.deck].tiles->contains(hero.at),
               "squad");
    }
}

} // namespace gloam::squad
