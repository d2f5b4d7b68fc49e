#pragma once

// The flags that gloam and gloam-server share. CLI11 is slow to compile, so each program includes
// this in one file only.

#include "core/error.hpp"
#include "core/fields.hpp"
#include "match/options.hpp"

#include <CLI/CLI.hpp>

namespace gloam {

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
        if constexpr (is_a<Value, std::optional>) {
            value.emplace(*number);
        } else {
            value = Value(*number);
        }
    };
    return app.add_option_function<std::string>(flag, take, help)->type_name("N");
}

void add_match(CLI::App& app, MatchOptions& match, auto& seed) {
    constexpr auto largest_seed = std::numeric_limits<std::uint64_t>::max();
    app.add_option("--map", match.map, "A shipped map, or a Tiled file")->type_name("NAME|FILE");
    app.add_option("--rules", match.rules, "A shipped rule set, or a file of changes to the rules")
        ->type_name("NAME|FILE");
    add_number<std::uint64_t>(app, "--seed", seed, 0, largest_seed, "What all chance follows from");
    add_number<int>(app, "--bots", match.bots, 0, 1000, "How many bots play");
    const auto take_skills = [&match](const std::string& list) { match.skills = skills_in(list); };
    app.add_option_function<std::string>("--skill", take_skills,
                                         "easy, normal or hard; a list repeats across the bots")
        ->type_name("LEVEL,...");
}

// Gives the text to print for --help or --version. Wrong flags are a UsageError.
inline std::optional<std::string> parse_flags(CLI::App& app, std::vector<std::string> arguments) {
    try {
        std::ranges::reverse(arguments); // as CLI11 takes them
        app.parse(arguments);
        return std::nullopt;
    } catch (const CLI::CallForHelp&) {
        return app.help();
    } catch (const CLI::CallForVersion& version) {
        return std::string(version.what()) + '\n';
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        throw UsageError("{}; see {} {}--help", error.what(), app.get_name(),
                         chosen.empty() ? "" : chosen[0]->get_name() + ' ');
    }
}

} // namespace gloam
