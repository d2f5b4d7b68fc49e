#pragma once

#include "games/hover/screen/shot.hpp"

namespace gloam::hover {

// The viewer's own flames, which can't hurt her, are only low rings of embers.
void draw_flames(Shot& shot);
void draw_rockets(Shot& shot);

} // namespace gloam::hover
