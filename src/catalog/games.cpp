#include "catalog/games.hpp"

#include "catalog/entries.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <array>

namespace gloam {

std::span<const AnyGame> all_games() {
    static const std::array games{curse_entry(), hover_entry(), possess_entry(), campus_entry(),
                                  squad_entry()};
    return games;
}

std::span<const OnlineGame> online_games() {
    static const std::array games{curse_online(), hover_online()};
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
