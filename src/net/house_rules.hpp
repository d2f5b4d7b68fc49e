#pragma once

#include "net/server.hpp"

namespace gloam {

// What the host of a room may choose, and the match that her picks make. A pick is only ever one
// of the options, so no client can name a file on the server.
class HouseRules {
public:
    // It tries the server's own map and rules, so that a bad file is an Error at the start.
    HouseRules(const OnlineGame& game, const MatchOptions& match, bool onlookers,
               const Choice& games);

    [[nodiscard]] const OnlineGame& game() const { return *game_; }
    [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }
    [[nodiscard]] bool is_on_offer(const Pick& pick) const;
    [[nodiscard]] bool is_personal(std::string_view key) const;

    [[nodiscard]] Picks usual_picks() const;
    [[nodiscard]] static bool allows_onlookers(const Picks& picks);
    [[nodiscard]] MatchOptions match_for(const Picks& picks, std::vector<Person> people) const;

private:
    const OnlineGame* game_;
    std::vector<Choice> choices_;
    std::vector<std::string> personal_keys_;
    Picks servers_own_; // what the option "server" stands for, by key
};

Choice choice_of_games(std::span<const OnlineGame> games);

// Those of each game that a server offers. Rooms start with the first, and the server's own map,
// rules and bots are for that one alone. A game that it doesn't know is a UsageError.
std::vector<HouseRules> house_rules_of(const ServerOptions& server,
                                       std::span<const OnlineGame> games);

} // namespace gloam
