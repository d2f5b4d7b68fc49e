#pragma once

#include "platform/image.hpp"
#include "world/tiled.hpp"

namespace gloam::campus {

// See GameScreens::map_plan.
Image paint_map_plan(const TiledMap& map, const std::string& rules, int pixels);

} // namespace gloam::campus
