#pragma once

#include "games/campus/view/input.hpp"
#include "games/campus/view/setup.hpp"
#include "games/campus/view/view.hpp"

// The bot's choices that need no memory.
namespace gloam::campus::bot {

// The answer that is expected to cost least composure for what it does, or a kit when she is low.
Ploy best_ploy(const Setup& setup, const Progress& progress, const Arguing& argument);

// The obstacle that she has yet to get past, if one is in sight.
const Hurdle* next_hurdle(const Running& run);

// Jumps so that the top of the jump is over its middle, or slides until she is past it.
Input clearing(const Hurdle& hurdle, const Running& run, const RunnerRules& rules);

} // namespace gloam::campus::bot
