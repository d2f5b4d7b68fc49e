#include "catalog/entries.hpp"
#include "games/squad/game.hpp"
#include "match/erase.hpp"

namespace gloam {

AnyGame squad_entry() { return erased<squad::Squad>(); }

} // namespace gloam
