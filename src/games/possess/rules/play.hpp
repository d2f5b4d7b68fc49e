#pragma once

#include "games/possess/rules/state.hpp"
#include "games/possess/view/input.hpp"
#include "games/possess/view/view.hpp"

#include <span>

namespace gloam::possess {

State start(const Setup& setup, std::uint64_t seed);

// One tick, with the one seat's input.
Events step(const Setup& setup, State& state, std::span<const Input> inputs);

View observe(const Setup& setup, const State& state, std::span<const Event> events, Seat seat);
std::optional<Outcome> outcome_of(const State& state);

// In a run just started on a changed room, puts her where she was, if she has room there.
void carry_over(const Setup& setup, State& fresh, const State& before);

// Refuses, with an Error, a State from a file that the rules could not safely play on from.
void check_state(const Setup& setup, const State& state);

} // namespace gloam::possess
