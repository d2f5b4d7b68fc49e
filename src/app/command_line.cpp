#include "app/command.hpp"
#include "catalog/flags.hpp"
#include "catalog/games.hpp"

namespace gloam {
namespace {

void add_game(CLI::App& app, const AnyGame*& game, const std::string& flag = "GAME") {
    std::string names;
    for (const AnyGame& each : all_games())
        names += (names.empty() ? "" : ", ") + std::string(each.name);
    const auto take = [&game](const std::string& name) { game = &find_game(name); };
    app.add_option_function<std::string>(flag, take, "One of: " + names)
        ->required()
        ->type_name(flag == "GAME" ? "" : "GAME");
}

CLI::Option* add_file(CLI::App& app, const std::string& flag, Path& file, const std::string& help) {
    const auto take = [&file, flag](const std::string& name) {
        if (name.empty()) throw UsageError("{} needs the name of a file", flag);
        file = name;
    };
    return app.add_option_function<std::string>(flag, take, help)->type_name("FILE");
}

void add_record(CLI::App& app, Path& file) {
    add_file(app, "--record", file, "Save the replay of one match");
}

void add_screenshot(CLI::App& app, Path& file, Seconds& at) {
    auto* screenshot = add_file(app, "--screenshot", file, "Save one 1280x720 frame and exit");
    add_number<float>(app, "--at", at, 0, 1e6F, "The game time of that frame")
        ->type_name("SECONDS")
        ->needs(screenshot->type_name("PNG"));
}

CLI::App* add_join(CLI::App& app, Join& join) {
    CLI::App* command = app.add_subcommand("join", "Join a room on a server, or create it");
    JoinRequest& request = join.request;
    command->add_option("ADDRESS", request.address, "HOST or HOST:PORT")->required()->type_name("");
    command->add_option("--name", request.name, "What the others call you");
    command->add_option("--room", request.room, "Which room; the usual one is main");
    command->add_option("--password", request.password, "The room's or the server's");
    add_record(*command, join.record);
    command->add_flag("--autopilot", request.autopilot, "Have a bot take your seat");
    command->add_flag("--headless", join.headless, "Open no window, and print JSON for each match");
    add_number<float>(*command, "--seconds", join.stay, 0, 1e8F, "Leave after this long");
    return command;
}

CLI::App* add_replay(CLI::App& app, WatchReplay& replay) {
    CLI::App* command = app.add_subcommand("replay", "Watch a saved match");
    add_file(*command, "FILE", replay.file, "The replay")->required()->type_name("");
    add_screenshot(*command, replay.screenshot, replay.at);
    return command;
}

CLI::App* add_play(CLI::App& app, Play& play) {
    CLI::App* command = app.add_subcommand("play", "Play a match, skipping the menus");
    add_game(*command, play.game);
    add_match(*command, play.match, play.seed);
    command->add_flag("--autopilot", play.match.autopilot, "Have a bot take your seat");
    add_record(*command, play.record);
    add_screenshot(*command, play.screenshot, play.at);
    command->add_flag("--tutorial", play.tutorial, "Learn the game, in about three minutes")
        ->excludes("--map", "--rules", "--seed", "--bots", "--skill", "--record");
    return command;
}

CLI::App* add_simulate(CLI::App& app, Simulate& simulate) {
    CLI::App* command = app.add_subcommand("simulate", "Play bots alone, and report the balance");
    add_game(*command, simulate.game);
    add_match(*command, simulate.match, simulate.match.seed);
    add_number<std::size_t>(*command, "--matches", simulate.matches, 1, 1'000'000,
                            "How many to play, each with the next seed");
    add_record(*command, simulate.record);
    command->add_flag("--json", simulate.json, "Print one JSON object a match instead");
    command->add_flag("--events", simulate.events, "As --json, with each match's events");
    return command;
}

CLI::App* add_map_info(CLI::App& map, DescribeMap& info) {
    CLI::App* command = map.add_subcommand("info", "Tell what any orthogonal Tiled map holds");
    add_file(*command, "FILE", info.file, "The map")->required()->type_name("");
    command->add_flag("--json", info.json, "Print one JSON object instead");
    return command;
}

CLI::App* add_map_render(CLI::App& map, RenderMap& render) {
    CLI::App* command = map.add_subcommand("render", "Save a whole map as a picture");
    add_file(*command, "FILE", render.file, "The map")->required()->type_name("");
    add_file(*command, "-o,--output", render.picture, "The picture")->required()->type_name("PNG");
    return command;
}

CLI::App* add_map_check(CLI::App& map, CheckMap& check) {
    CLI::App* command =
        map.add_subcommand("check", "Tell if a map can be played, and what to mend");
    add_file(*command, "FILE", check.file, "The map")->required()->type_name("");
    add_game(*command, check.game, "--game");
    command->add_option("--rules", check.rules, "The rules that it is for, if not the default")
        ->type_name("NAME|FILE");
    return command;
}

CLI::App* add_map_new(CLI::App& map, NewMap& starter) {
    CLI::App* command = map.add_subcommand("new", "Make a small map, ready to open in Tiled");
    add_file(*command, "FOLDER", starter.folder, "Where to put it; the map takes its name")
        ->required()
        ->type_name("");
    add_game(*command, starter.game, "--game");
    return command;
}

// Refuses the flags that mean nothing to a game played alone.
template <class Match> Match fit_for_its_game(Match command) {
    if (!command.game->solo) return command;
    const std::string game = capitalised(command.game->name);
    if (command.match.bots) throw UsageError("{} is played alone, so it takes no --bots", game);
    if (!command.record.empty())
        throw UsageError("{} has no replays, so it takes no --record", game);
    return command;
}

// Refuses a misspelt command with the likely mend, which CLI11 doesn't give.
void check_command_names(const CLI::App& app, std::span<const std::string> words) {
    const auto commands = app.get_subcommands({});
    if (commands.empty() || words.empty() || words[0].starts_with('-')) return;
    std::vector<std::string> known;
    known.reserve(commands.size());
    for (const CLI::App* command : commands) {
        if (command->get_name() == words[0]) {
            check_command_names(*command, words.subspan(1));
            return;
        }
        known.push_back(command->get_name());
    }
    throw UsageError("there is no command {}; {}", in_quotes(words[0]), suggest(words[0], known));
}

} // namespace

Command parse_command(std::vector<std::string> arguments) {
    CLI::App app("Top-down games of light, sound and nerve. With no command, opens the menus.",
                 "gloam");
    app.set_version_flag("--version", "gloam " GLOAM_VERSION);
    app.require_subcommand(0, 1);

    Play play;
    Join join;
    WatchReplay replay;
    Simulate simulate;
    PrintRules rules;
    const CLI::App* play_command = add_play(app, play);
    const CLI::App* join_command = add_join(app, join);
    const CLI::App* replay_command = add_replay(app, replay);
    const CLI::App* simulate_command = add_simulate(app, simulate);
    CLI::App* rules_command = app.add_subcommand("rules", "Print a game's default rules, as TOML");
    add_game(*rules_command, rules.game);

    DescribeMap info;
    RenderMap render;
    CheckMap check;
    NewMap starter;
    CLI::App& map = *app.add_subcommand("map", "Work with Tiled maps")->require_subcommand(1);
    const CLI::App* info_command = add_map_info(map, info);
    const CLI::App* render_command = add_map_render(map, render);
    const CLI::App* check_command = add_map_check(map, check);
    const CLI::App* new_command = add_map_new(map, starter);

    check_command_names(app, arguments);
    if (auto text = parse_flags(app, std::move(arguments))) return PrintText{*text};
    if (play_command->parsed()) return fit_for_its_game(play);
    if (join_command->parsed()) return join;
    if (replay_command->parsed()) return replay;
    if (simulate_command->parsed()) return fit_for_its_game(simulate);
    if (rules_command->parsed()) return rules;
    if (info_command->parsed()) return info;
    if (render_command->parsed()) return render;
    if (check_command->parsed()) return check;
    if (new_command->parsed()) return starter;
    return OpenMenus{};
}

} // namespace gloam
