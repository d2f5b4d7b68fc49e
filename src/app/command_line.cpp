#include "app/command.hpp"
#include "catalog/games.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <CLI/CLI.hpp>

namespace gloam {
namespace {

// Numbers are read here and not by CLI11, which takes 010 as octal and lets -1 wrap round.
template <class Number, class Value>
CLI::Option* add_number(CLI::App& app, const std::string& flag, Value& value, Number least,
                        Number most, const std::string& help) {
    const auto take = [&value, flag, least, most](const std::string& text) {
        const auto number = parse_number<Number>(text);
        if (!number || !(*number >= least && *number <= most)) {
            throw UsageError("{} must be a {}number from {} to {}, not {}", flag,
                             std::is_integral_v<Number> ? "whole " : "", least, most,
                             in_quotes(text));
        }
        const Number checked = *number;
        value = Value(checked);
    };
    return app.add_option_function<std::string>(flag, take, help)->type_name("N");
}

void add_game(CLI::App& app, const AnyGame*& game) {
    std::string names;
    for (const AnyGame& each : all_games())
        names += (names.empty() ? "" : ", ") + std::string(each.name);
    const auto take = [&game](const std::string& name) { game = &find_game(name); };
    app.add_option_function<std::string>("GAME", take, "One of: " + names)
        ->required()
        ->type_name("");
}

void add_match(CLI::App& app, MatchOptions& match, auto& seed) {
    constexpr auto largest_seed = std::numeric_limits<std::uint64_t>::max();
    app.add_option("--map", match.map, "A shipped map, or a Tiled file")->type_name("NAME|FILE");
    app.add_option("--rules", match.rules, "A shipped rule set, or a file of changes to the rules")
        ->type_name("NAME|FILE");
    add_number<std::uint64_t>(app, "--seed", seed, 0, largest_seed, "What all chance follows from");
    add_number<int>(app, "--bots", match.bots, 0, 1000, "How many bots play");
    const auto take_skills = [&match](const std::string& list) {
        for (const auto skill : split(list, ','))
            match.skills.push_back(lower_case(trimmed(skill)));
    };
    app.add_option_function<std::string>("--skill", take_skills,
                                         "easy, normal or hard; a list repeats across the bots")
        ->type_name("LEVEL,...");
}

CLI::App* add_play(CLI::App& app, Play& play) {
    CLI::App* command = app.add_subcommand("play", "Play a match, skipping the menus");
    add_game(*command, play.game);
    add_match(*command, play.match, play.seed);
    command->add_flag("--autopilot", play.match.autopilot, "Have a bot take your seat");
    const auto take_file = [&play](const std::string& file) {
        if (file.empty()) throw UsageError("--screenshot needs the name of a PNG file");
        play.screenshot = file;
    };
    auto* screenshot = command->add_option_function<std::string>(
        "--screenshot", take_file, "Save one 1280x720 frame and exit");
    add_number<float>(*command, "--at", play.at, 0, 1e6F, "The game time of that frame")
        ->type_name("SECONDS")
        ->needs(screenshot->type_name("PNG"));
    return command;
}

CLI::App* add_simulate(CLI::App& app, Simulate& simulate) {
    CLI::App* command = app.add_subcommand("simulate", "Play bots alone, and report the balance");
    add_game(*command, simulate.game);
    add_match(*command, simulate.match, simulate.match.seed);
    add_number<std::size_t>(*command, "--matches", simulate.matches, 1, 1'000'000,
                            "How many to play, each with the next seed");
    command->add_flag("--json", simulate.json, "Print one JSON object a match instead");
    command->add_flag("--events", simulate.events, "As --json, with each match's events");
    return command;
}

} // namespace

Command parse_command(std::vector<std::string> arguments) {
    CLI::App app("Top-down games of light, sound and nerve. With no command, opens the menus.",
                 "gloam");
    app.set_version_flag("--version", "gloam " GLOAM_VERSION);
    app.require_subcommand(0, 1);

    Play play;
    Simulate simulate;
    PrintRules rules;
    const CLI::App* play_command = add_play(app, play);
    const CLI::App* simulate_command = add_simulate(app, simulate);
    CLI::App* rules_command = app.add_subcommand("rules", "Print a game's default rules, as TOML");
    add_game(*rules_command, rules.game);

    if (!arguments.empty() && !arguments[0].starts_with('-')) {
        std::vector<std::string> known;
        for (const auto* command : app.get_subcommands({})) known.push_back(command->get_name());
        if (std::ranges::count(known, arguments[0]) == 0) {
            throw UsageError("there is no command {}; {}", in_quotes(arguments[0]),
                             suggest(arguments[0], known));
        }
    }
    try {
        std::ranges::reverse(arguments); // as CLI11 takes them
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        return PrintText{app.help()};
    } catch (const CLI::CallForVersion& version) {
        return PrintText{std::string(version.what()) + '\n'};
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        throw UsageError("{}; see gloam {}--help", error.what(),
                         chosen.empty() ? "" : chosen[0]->get_name() + ' ');
    }
    if (play_command->parsed()) return play;
    if (simulate_command->parsed()) return simulate;
    if (rules_command->parsed()) return rules;
    return OpenMenus{};
}

} // namespace gloam
