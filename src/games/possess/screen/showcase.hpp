#pragma once

#include "ui/game_screens.hpp"

namespace gloam::possess {

std::unique_ptr<Showcase> make_showcase();

} // namespace gloam::possess
