#pragma once

#include "ui/game_screens.hpp"

namespace gloam {

const GameScreens& screens_of(std::string_view game);

// Each game's own.
std::vector<ActionTable> action_tables();

} // namespace gloam
