#pragma once

#include "ui/game_screens.hpp"

namespace gloam::possess {

GameScreens screens();

std::unique_ptr<MatchScreen> make_match_screen(Stage& stage, std::unique_ptr<AnySession> session);

} // namespace gloam::possess
