#include "catalog/entries.hpp"
#include "games/possess/game.hpp"
#include "match/erase.hpp"

namespace gloam {

AnyGame possess_entry() { return erased<possess::Possess>(); }

} // namespace gloam
