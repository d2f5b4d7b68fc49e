#pragma once

#include "games/campus/rules/state.hpp"

#include <span>

namespace gloam::campus {

State start(const Setup& setup, std::uint64_t seed);

// One tick, with the one seat's input.
Events step(const Setup& setup, State& state, std::span<const Input> inputs);

View observe(const Setup& setup, const State& state, std::span<const Event> events, Seat seat);
std::optional<Outcome> outcome_of(const State& state);

// On a map that has just changed, the same student goes on from where she was, if she has room.
void carry_over(const Setup& setup, State& fresh, const State& before);

// Refuses, with an Error, a State from a file that the rules could not safely play on from.
void check_state(const Setup& setup, const State& state);

} // namespace gloam::campus
