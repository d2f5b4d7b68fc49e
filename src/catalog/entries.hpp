#pragma once

// Each game is erased in a file of its own, since that is slow to compile.

#include "catalog/games.hpp"

namespace gloam {

AnyGame curse_entry();
AnyGame hover_entry();
AnyGame possess_entry();
AnyGame campus_entry();
AnyGame squad_entry();

OnlineGame curse_online();
OnlineGame hover_online();

} // namespace gloam
