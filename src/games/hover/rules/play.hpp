#pragma once

#include "games/hover/rules/state.hpp"

namespace gloam::hover {

State start(const Setup& setup, std::uint64_t seed);

// One tick, with an input for each seat.
Events step(const Setup& setup, State& state, std::span<const Input> inputs);

View observe(const Setup& setup, const State& state, std::span<const Event> events, Seat seat);
View oversee(const State& state, std::span<const Event> events);

// In a round just started on a changed arena, puts the first craft where it was, if it has room.
void carry_over(const Setup& setup, State& fresh, const State& before);

} // namespace gloam::hover
