#pragma once

#include "core/time.hpp"
#include "games/squad/rules/state.hpp"
#include "games/squad/view/command.hpp"
#include "games/squad/view/setup.hpp"
#include "match/outcome.hpp"

namespace gloam::squad {

inline constexpr Ticks one_turn{30};

State start(const Setup& setup, std::uint64_t seed);

// One command. One that can't be done changes nothing, and is refused with its reason.
Events step(const Setup& setup, State& state, std::span<const Command> commands);

View observe(const Setup& setup, const State& state, std::span<const Event> events, Seat seat);
std::optional<Outcome> outcome_of(const State& state);

// Refuses, with an Error, a State from a file that the rules could not safely play on from.
void check_state(const Setup& setup, const State& state);

// A ship of decks that are drawn by hand, a glyph a tile, and walled all round. Digits are the
// heroes, counted from 1. It has the seed's species, and no foes yet.
using Drawing = std::vector<std::string>;
State start_on(const Setup& setup, std::span<const Drawing> drawings, std::uint64_t seed);

// Gives its index among that deck's foes.
std::size_t add_foe(State& state, std::size_t deck, SpeciesId species, Cell at, Mood mood);

// Brings the charts up to date, after something outside the rules has changed the State.
void refresh(const Setup& setup, State& state);

} // namespace gloam::squad
