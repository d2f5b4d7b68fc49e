#pragma once

#include "match/map_findings.hpp"
#include "world/tiled.hpp"

namespace gloam::hover {

// All that stops an arena from being played under those rules, and all that would spoil a round.
MapFindings check_arena(const TiledMap& map, const std::string& rules_file);

} // namespace gloam::hover
