// The commands for those who make maps for a game.

#include "app/command.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "match/maps.hpp"
#include "match/starter_map.hpp"
#include "net/online_game.hpp"

namespace gloam {
namespace {

const MapTools& map_tools_of(const AnyGame& game) {
    if (!game.maps) throw UsageError("{} has no maps to make", game.name);
    return *game.maps;
}

// As it must be typed into a shell.
std::string shell_word(const Path& path) {
    const std::string word = path.string();
    const bool is_plain = word.find_first_of(" \t\n'\"\\$&|;<>()*?[]{}#~!`") == std::string::npos;
    return is_plain ? word : "'" + replaced(word, "'", "'\\''") + "'";
}

bool is_on_shelf(const AnyGame& game, const Path& map) {
    return std::ranges::any_of(shelf_of_maps(game.name).entries(), [&](const Shelf::Entry& entry) {
        return std::filesystem::equivalent(entry.file, map);
    });
}

} // namespace

void run(const CheckMap& command) {
    const AnyGame& game = *command.game;
    const MapTools& tools = map_tools_of(game);
    const TiledMap map = read_tiled_map(find_map(game.name, command.file.string()));
    MapFindings findings = tools.check(map, command.rules);
    check_map_properties(map, game.name, findings);
    if (map.text.size() > largest_charter) {
        findings.add(MapFindings::Weight::note, {},
                     fmt::format("at over {} MiB it is too large to play online; merge some layers",
                                 largest_charter / mebibyte));
    }
    run(PrintText{findings.report(map.source)});
    if (const std::size_t faults = findings.faults(); faults > 0) {
        throw Error("{} has {} {} to mend{}", map.source, faults, faults == 1 ? "thing" : "things",
                    findings.is_refused ? ", and cannot be played" : "; it plays, but not fairly");
    }
    run(PrintText{fmt::format("{} can be played in {}.\n", map.source, capitalised(game.name))});
}

void run(const NewMap& command) {
    const AnyGame& game = *command.game;
    const Path map = make_starter_map(map_tools_of(game), command.folder);
    const std::string menus =
        is_on_shelf(game, map) ? "It is in the menus, and friends need no copy to join you on it."
                               : "To have it in the menus, move its folder into " +
                                     shell_word(player_folder() / "maps");
    run(PrintText{fmt::format(
        "Made {0}. Next:\n"
        "  tiled {1} {0}\n"
        "      to change it\n"
        "  gloam play {2} --map {0}\n"
        "      to try it; each save reloads it\n"
        "  gloam map check {0} --game {2}\n"
        "      to hear what there is to mend\n"
        "{3}\n",
        shell_word(map), shell_word(command.folder / fmt::format("{}.tiled-project", game.name)),
        game.name, menus)});
}

} // namespace gloam
