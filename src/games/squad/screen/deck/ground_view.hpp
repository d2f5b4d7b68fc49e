#pragma once

#include "games/squad/screen/deck/patch.hpp"

namespace gloam::squad {

// All that lies flat: the ship's works where nothing is known, floors, pools and walls. The canvas
// is drawing in tiles.
void draw_ground(const DeckShot& shot, const Patch& patch);

// Whether a red emergency lamp hangs on that wall. It is dressing, and lights nothing in the rules.
bool has_beacon(const Patch& patch, Cell at);

} // namespace gloam::squad
