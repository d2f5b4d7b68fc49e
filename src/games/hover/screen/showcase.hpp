#pragma once

#include "ui/game_screens.hpp"

namespace gloam::hover {

// For GameScreens::showcase and GameScreens::map_plan.
std::unique_ptr<Showcase> make_showcase();
Image paint_map_plan(const TiledMap& map, const std::string& rule_set, int pixels);

} // namespace gloam::hover
