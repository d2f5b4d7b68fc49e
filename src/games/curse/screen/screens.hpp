#pragma once

#include "ui/game_screens.hpp"

namespace gloam::curse {

GameScreens screens();

std::unique_ptr<Showcase> make_showcase();
Image paint_map_plan(const TiledMap& map, const std::string& rule_set, int pixels);
std::unique_ptr<MatchScreen> make_match_screen(Stage& stage, std::unique_ptr<AnySession> session);

} // namespace gloam::curse
