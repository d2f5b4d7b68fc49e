#pragma once

// Filling a match's seats with people and bots.

#include "core/named.hpp"
#include "core/random.hpp"
#include "match/maps.hpp"

namespace gloam {

struct Seating {
    std::string_view game;    // as in "Curse"
    std::string_view players; // as in "witches"
    int fewest = 0;
    int most = 0;

    // When nobody asks for a number of bots, the shipped number of players gives way to the map's.
    // A rules file that changes that number has asked.
    [[nodiscard]] int usual(int by_rules, int shipped, const Crowd& crowd) const;

    // People and bots in all. Too few or too many is a UsageError.
    [[nodiscard]] std::size_t count(const MatchOptions& options, int usual) const;

    [[nodiscard]] Choice choice_of_bots(int people, int usual) const;
};

Choice choice_of_skill();

// Set-up tells a game how many share the screen by a pick with this key. Without it there is one.
inline constexpr std::string_view people_key = "people";
int people_in(const Picks& picks);

// The `names` in a file, in a random order, less those that could be taken for a person's.
std::vector<std::string> names_for_bots(const Path& file, std::span<const Person> people,
                                        Random& random);

// A personal choice among entries that each have a title.
template <class T> Choice choice_among(const std::string& key, const Named<T>& entries) {
    Choice choice{key, capitalised(key), {}, entries.names().front(), true};
    for (const auto id : entries.ids()) {
        choice.options.push_back({entries.name(id), entries[id].title});
    }
    return choice;
}

} // namespace gloam
