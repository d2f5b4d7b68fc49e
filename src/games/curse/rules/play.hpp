#pragma once

#include "games/curse/rules/state.hpp"

namespace gloam::curse {

State start(const Setup& setup, std::uint64_t seed);

// Puts the first witch of a match that has just started as near as may be to where she stood in
// another, whose map has since been changed.
void carry_over(const Setup& setup, State& state, const State& before);

// Plays one tick, with an input for every seat. A match that is over no longer changes.
std::vector<Event> step(const Setup& setup, State& state, std::span<const Input> inputs);

// What one seat may know of the state, and of the events of the tick that led to it.
View observe(const Setup& setup, const State& state, std::span<const Event> events, Seat seat);

// The View of an onlooker, who has no seat and sees everything.
View oversee(const State& state, std::span<const Event> events);

} // namespace gloam::curse
