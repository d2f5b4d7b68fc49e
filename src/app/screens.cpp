#include "app/screens.hpp"

#include "catalog/games.hpp"
#include "core/error.hpp"
#include "games/campus/screen/screens.hpp"
#include "games/curse/screen/screens.hpp"
#include "games/hover/screen/screens.hpp"
#include "games/possess/screen/screens.hpp"
#include "games/squad/screen/screens.hpp"

namespace gloam {

const GameScreens& screens_of(std::string_view game) {
    static const std::array all{curse::screens(), hover::screens(), possess::screens(),
                                campus::screens(), squad::screens()};
    const auto* const found = std::ranges::find(all, game, &GameScreens::name);
    if (found == all.end()) throw Error("{} has no screens", game);
    return *found;
}

std::vector<ActionTable> action_tables() {
    std::vector<ActionTable> tables;
    tables.reserve(all_games().size());
    for (const AnyGame& game : all_games()) tables.push_back(screens_of(game.name).actions());
    return tables;
}

} // namespace gloam
