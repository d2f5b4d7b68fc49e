#pragma once

#include "games/curse/view/view.hpp"

namespace gloam::curse {

// How she died, such as "Backstabbed by Wren". It needs a Death that has its cause.
std::string fate_of(const Setup& setup, const Death& death, Seat reader);

// A player's name, or "you" for the reader's own.
std::string name_for(const Setup& setup, Seat player, Seat reader);

// "You win", "Wren wins" or "A draw".
std::string verdict(const Setup& setup, const Outcome& outcome, Seat reader);

// A countdown, which shows 0:01 until it has wholly run out.
std::string countdown_text(Ticks left);

} // namespace gloam::curse
