#include "catalog/entries.hpp"
#include "games/hover/game.hpp"
#include "match/erase.hpp"
#include "net/erase.hpp"

namespace gloam {

AnyGame hover_entry() { return erased<hover::Hover>(); }

OnlineGame hover_online() { return erased_online<hover::Hover>(find_game(hover::Hover::name)); }

} // namespace gloam
