#pragma once

#include "games/possess/screen/hud_style.hpp"

namespace gloam::possess {

// Signs at the screen's edge for the nearest enemies that are beyond it, so that she spends none of
// her time on searching.
void draw_bearings(Stage& stage, const View& view, const Projection& seen);

} // namespace gloam::possess
