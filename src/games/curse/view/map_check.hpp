#pragma once

#include "match/map_findings.hpp"
#include "world/tiled.hpp"

namespace gloam::curse {

// All that stops a map from being played under those rules, and all that would spoil a match on it.
MapFindings check_map(const TiledMap& map, const std::string& rules);

} // namespace gloam::curse
