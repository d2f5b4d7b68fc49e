#include "catalog/entries.hpp"
#include "games/campus/game.hpp"
#include "match/erase.hpp"

namespace gloam {

AnyGame campus_entry() { return erased<campus::Campus>(); }

} // namespace gloam
