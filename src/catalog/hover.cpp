#include "catalog/entries.hpp"
#include "games/hover/game.hpp"
#include "match/erase.hpp"

namespace gloam {

AnyGame hover_entry() { return erased<hover::Hover>(); }

} // namespace gloam
