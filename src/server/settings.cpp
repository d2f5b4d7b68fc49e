#include "server/settings.hpp"

#include "catalog/flags.hpp"
#include "core/decode.hpp"

namespace gloam {
namespace {

struct Config {
    ServerOptions options;

    static void fields(auto& self, auto& field) {
        field("bind", self.options.bind);
        field("port", self.options.port, Range{0, UINT16_MAX});
        field("game", self.options.game);
        field("map", self.options.match.map);
        field("rules", self.options.match.rules);
        field("bots", self.options.match.bots, Range{0, 15});
        field("skill", self.skill);
        field("password", self.options.password);
        field("rooms", self.options.rooms, Range{1, ServerOptions::most_rooms});
        field("onlookers", self.options.onlookers);
    }

    std::string skill;
};

// A file that the config names is looked for beside it first.
ServerOptions read_config(const Path& file) {
    auto [options, skill] = load_toml<Config>(file);
    if (!skill.empty()) options.match.skills = skills_in(skill);
    for (std::string* name : {&options.match.map, &options.match.rules}) {
        std::error_code missing;
        const Path beside = file.parent_path() / *name;
        if (std::filesystem::is_regular_file(beside, missing)) *name = beside;
    }
    return options;
}

std::optional<std::string> read_flags(const std::vector<std::string>& arguments,
                                      ServerOptions& options, std::string& config) {
    CLI::App app("Hosts Gloam's online games, in rooms that players create by joining them.",
                 "gloam-server");
    app.set_version_flag("--version", "gloam-server " GLOAM_VERSION);
    app.add_option("--bind", options.bind, "The IPv4 address to listen on; the usual is all")
        ->type_name("ADDRESS");
    add_number<int>(app, "--port", options.port, 0, UINT16_MAX, "The UDP port; 0 picks one");
    app.add_option("--game", options.game,
                   "What all its rooms play; without it, each host may choose")
        ->type_name("GAME");
    add_match(app, options.match, options.seed);
    app.add_option("--password", options.password, "Needed to join any room");
    add_number<int>(app, "--rooms", options.rooms, 1, ServerOptions::most_rooms,
                    "How many there may be");
    app.add_option("--config", config, "A TOML file of the same settings")->type_name("FILE");
    return parse_flags(app, arguments);
}

} // namespace

std::variant<ServerOptions, std::string>
read_server_settings(const std::vector<std::string>& arguments) {
    ServerOptions options;
    std::string config;
    if (auto text = read_flags(arguments, options, config)) return *text;
    if (!config.empty()) {
        options = read_config(config);
        read_flags(arguments, options, config);
    }
    options.one_game = !options.game.empty();
    return options;
}

} // namespace gloam
