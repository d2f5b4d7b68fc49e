#pragma once

#include "match/map_findings.hpp"
#include "world/tiled.hpp"

#include <span>

namespace gloam::possess {

// All that stops a room from being played, and all that would spoil a fight in it. `kinds` are the
// enemies that the rules know.
MapFindings check_room(const TiledMap& map, std::span<const std::string> kinds);

} // namespace gloam::possess
