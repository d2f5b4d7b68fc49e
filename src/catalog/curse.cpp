#include "catalog/entries.hpp"
#include "games/curse/game.hpp"
#include "match/erase.hpp"
#include "net/erase.hpp"

namespace gloam {

AnyGame curse_entry() { return erased<curse::Curse>(); }

OnlineGame curse_online() { return erased_online<curse::Curse>(find_game(curse::Curse::name)); }

} // namespace gloam
