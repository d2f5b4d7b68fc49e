#pragma once

#include "ui/game_screens.hpp"

namespace gloam::campus {

GameScreens screens();

std::unique_ptr<MatchScreen> make_match_screen(Stage& stage, std::unique_ptr<AnySession> session);
std::unique_ptr<Showcase> make_showcase();

} // namespace gloam::campus
