#pragma once

#include "games/campus/view/rules.hpp"
#include "match/map_findings.hpp"
#include "world/tiled.hpp"

namespace gloam::campus {

// What `gloam map check` says of a floor. It allows no lockpick, so that every student can finish
// one that passes.
MapFindings check_floor(const TiledMap& map, const Rules& rules);

} // namespace gloam::campus
