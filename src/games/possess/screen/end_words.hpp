#pragma once

#include "games/possess/view/view.hpp"

namespace gloam::possess {

// As in "Slain".
std::string_view headline_of(const Ending& ending);

// A sentence that says how and where the run ended.
std::string cause_text(const Setup& setup, const View& view, const Ending& ending);

} // namespace gloam::possess
