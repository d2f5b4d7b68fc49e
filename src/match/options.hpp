#pragma once

#include "core/files.hpp"
#include "core/person.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gloam {

// One line of a set-up screen. Each game declares its own.
struct Choice {
    struct Option {
        std::string value;
        std::string title;

        static void fields(auto& self, auto& field) {
            field("value", self.value);
            field("title", self.title);
        }
    };

    std::string key;
    std::string title;
    std::vector<Option> options;
    std::string usual;     // the value when nothing has been picked
    bool personal = false; // each player picks her own; the others are the host's
    bool detail = false;   // it stands on the page of more rules

    static void fields(auto& self, auto& field) {
        field("key", self.key);
        field("title", self.title);
        field("options", self.options);
        field("usual", self.usual);
        field("detail", self.detail);
    }
};

// The option picked for a choice, or the usual one if that pick isn't on offer.
std::size_t picked(const Choice& choice, const Picks& picks);

// A choice among the shipped files in a folder, and the player's own of that kind.
Choice choice_of_files(const std::string& key, const Path& folder, std::string_view extension,
                       std::string_view usual);

// A match as it was asked for. What is left empty takes the game's default.
struct MatchOptions {
    std::string map{};
    std::string rules{};
    std::uint64_t seed = 0;
    std::optional<int> bots{};
    std::vector<std::string> skills{};
    std::vector<Person> people{}; // they take the first seats
    bool autopilot = false;       // bots play the people's seats too
    Picks picks{};                // all of the host's, for the choices that only its game knows

    // The list of skills is repeated across the bots. An autopilot plays at its first.
    [[nodiscard]] std::string skill_in(std::size_t seat) const;
};

// The levels in a list such as "easy, hard".
std::vector<std::string> skills_in(std::string_view list);

// A match for one person from her picks, of which "map", "rules", "bots" and "skill" concern every
// game.
MatchOptions options_from(const Picks& picks, std::uint64_t seed);

// The file behind a NAME|FILE argument: one of that choice by its name, or a path.
Path find_named_file(std::string_view what, const std::string& wanted, const Path& folder,
                     std::string_view extension);

} // namespace gloam
