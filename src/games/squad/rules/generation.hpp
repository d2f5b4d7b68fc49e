#pragma once

#include "games/squad/rules/state.hpp"

// What a seed makes.
namespace gloam::squad {

// The six of the aliens' breeds, in order, and then Earth's, from the slightest.
std::vector<Species> make_species(const Rules& rules, Random& random);

// A deck before anything is put in it, and its rooms from the way down to the goal.
struct Layout {
    Deck deck;
    std::vector<std::vector<Cell>> lanes{}; // by room: tiles that can always be walked to
    std::vector<std::size_t> route{};
};

int length_of_deck(const ShipRules& ship, std::size_t deck);
Layout lay_out(const Rules& rules, std::size_t deck, Random& random);

// Foes of about that much threat in all, on some of those tiles. Gives the index of the first.
std::size_t add_band(const Rules& rules, State& state, std::size_t deck, int threat,
                     std::vector<Cell> tiles, bool are_aliens);

} // namespace gloam::squad
