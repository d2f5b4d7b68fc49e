#pragma once

#include "games/possess/screen/hud_style.hpp"

namespace gloam::possess {

// What her body can do, each with its control, its cost and how ready it is. `refusal` fades from 1
// after a press that could do nothing.
void draw_abilities(Stage& stage, const Rules& rules, const View& view, float refusal);

// The upgrades that she holds.
void draw_build(Stage& stage, const Rules& rules, const View& view);

} // namespace gloam::possess
