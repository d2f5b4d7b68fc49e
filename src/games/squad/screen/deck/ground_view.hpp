#pragma once

#include "games/squad/screen/deck/patch.hpp"

namespace gloam::squad {

// All that lies flat: the ship's works where nothing is known, floors, pools and walls. The canvas
// is drawing in tiles.
void draw_ground(const DeckShot& shot, const Patch& patch);

} // namespace gloam::squad
