#pragma once

#include "games/possess/screen/hud_style.hpp"

namespace gloam::possess {

// The level, its rooms up to the boss's, and what is left of this one.
void draw_route(Stage& stage, const Rules& rules, const View& view);

// `lost` is the part that it had a moment ago.
void draw_boss_bar(Stage& stage, const Rules& rules, const Figure& boss, float lost);

// As in "II".
std::string_view level_numeral(int level);

} // namespace gloam::possess
