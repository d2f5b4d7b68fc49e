#pragma once

#include "platform/image.hpp"
#include "world/tiled.hpp"

namespace gloam::possess {

// A whole room as one picture, `pixels` along its longer side, painted as it is in play. No rule
// changes how a room looks.
Image paint_map_plan(const TiledMap& map, const std::string& rule_set, int pixels);

} // namespace gloam::possess
