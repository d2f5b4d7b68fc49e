#pragma once

#include "games/hover/view/view.hpp"
#include "stage/stage.hpp"

namespace gloam::hover {

// The whole screen for one person, halves side by side for two, and quarters for three or four.
// With three, the fourth quarter is spare.
std::vector<Rect> split_among(std::size_t people);

// Online, each person's View shows her own craft ahead of the rest. This puts that craft, and all
// that it has done, from her View into the one that the screen shows.
void take_own_part(View& shown, const View& hers);

// A line of neon along those edges of a part that it shares with another.
void draw_divider(Stage& stage, const Rect& part, Rgb colour);

} // namespace gloam::hover
