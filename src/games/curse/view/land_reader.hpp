#pragma once

#include "games/curse/view/land.hpp"
#include "match/map_reading.hpp"

namespace gloam::curse {

// As make_land, but it adds to `findings` all that that would refuse, and leaves it off the Land.
Land survey_land(const TiledMap& map, const Rules& rules, MapFindings& findings);

// Whether a map has Curse's classes of tile, or at least no others.
bool looks_like_land(const TiledMap& map);

std::vector<std::string> wall_styles();
std::vector<std::string> roof_styles();

} // namespace gloam::curse
