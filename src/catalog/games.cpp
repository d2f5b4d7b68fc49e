#include "catalog/games.hpp"

#include "core/error.hpp"
#include "games/curse/game.hpp"
#include "games/hover/game.hpp"
#include "games/possess/game.hpp"
#include "match/erase.hpp"
#include "net/erase.hpp"

namespace gloam {

std::span<const AnyGame> all_games() {
    static constexpr std::array games{erased<curse::Curse>(), erased<hover::Hover>(),
                                      erased<possess::Possess>()};
    return games;
}

std::span<const OnlineGame> online_games() {
    static const std::array games{erased_online<curse::Curse>(find_game(curse::Curse::name))};
    return games;
}

const AnyGame& find_game(std::string_view name) {
    std::vector<std::string> known;
    for (const AnyGame& game : all_games()) {
        if (same_name(game.name, name)) return game;
        known.emplace_back(game.name);
    }
    throw UsageError("there is no game called {}; {}", in_quotes(name), suggest(name, known));
}

} // namespace gloam
