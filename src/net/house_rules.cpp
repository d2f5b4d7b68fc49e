#include "net/house_rules.hpp"

#include "core/error.hpp"
#include "core/names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gloam {
namespace {

bool offers(const Choice& choice, std::string_view value) {
    return std::ranges::count(choice.options, value, &Choice::Option::value) > 0;
}

Choice choice_of_bots(std::size_t most_seats, std::optional<int> usual) {
    Choice bots{
        "bots", "Bots", {{"fill", "Fill the seats"}}, usual ? std::to_string(*usual) : "fill"};
    for (std::size_t count = 0; count < most_seats; ++count)
        bots.options.push_back({std::to_string(count), std::to_string(count)});
    if (!offers(bots, bots.usual)) throw UsageError("--bots must be from 0 to {}", most_seats - 1);
    return bots;
}

const OnlineGame& game_called(const std::string& name, std::span<const OnlineGame> games) {
    std::vector<std::string> known;
    for (const OnlineGame& online : games) {
        if (name.empty() || same_name(online.game->name, name)) return online;
        known.emplace_back(online.game->name);
    }
    throw UsageError("there is no online game called {}; {}", in_quotes(name),
                     suggest(name, known));
}

} // namespace

Choice choice_of_games(std::span<const OnlineGame> games) {
    Choice choice{std::string(game_key), "Game", {}, std::string(games.front().game->name)};
    choice.options.reserve(games.size());
    for (const OnlineGame& online : games)
        choice.options.push_back({std::string(online.game->name), capitalised(online.game->name)});
    return choice;
}

std::vector<HouseRules> house_rules_of(const ServerOptions& server,
                                       std::span<const OnlineGame> games) {
    const OnlineGame& first = game_called(server.game, games);
    if (server.one_game) games = {&first, 1};
    const Choice choice = choice_of_games(games);
    std::vector<HouseRules> all;
    all.reserve(games.size());
    all.emplace_back(first, server.match, server.onlookers, choice);
    for (const OnlineGame& other : games) {
        if (&other != &first) all.emplace_back(other, MatchOptions(), server.onlookers, choice);
    }
    return all;
}

HouseRules::HouseRules(const OnlineGame& game, const MatchOptions& match, bool onlookers,
                       const Choice& games)
    : game_(&game) {
    if (games.options.size() > 1) {
        choices_.push_back(games);
        choices_.back().usual = game.game->name;
    }
    const Picks given{{"map", match.map},
                      {"rules", match.rules},
                      {"skill", fmt::format("{}", fmt::join(match.skills, ","))}};
    for (Choice choice : game.game->choices({})) {
        if (choice.personal) {
            personal_keys_.push_back(choice.key);
            continue;
        }
        if (choice.key == "bots") choice = choice_of_bots(game.most_seats, match.bots);
        if (const auto own = given.find(choice.key); own != given.end() && !own->second.empty()) {
            choice.usual = offers(choice, own->second) ? own->second : "server";
            if (choice.usual == "server") {
                servers_own_.insert(*own);
                choice.options.push_back(
                    {choice.usual,
                     capitalised(cleaned(Path(own->second).stem().string(), longest_name))});
            }
        }
        choices_.push_back(choice);
    }
    choices_.push_back({"onlookers",
                        "Late comers",
                        {{"wait", "Wait"}, {"watch", "May watch"}},
                        onlookers ? "watch" : "wait"});

    MatchOptions trial = match_for(usual_picks(), {{"Host", {}}});
    trial.bots = static_cast<int>(game.most_seats) - 1;
    game.host(trial, 0);
}

bool HouseRules::is_on_offer(const Pick& pick) const {
    const auto choice = std::ranges::find(choices_, pick.key, &Choice::key);
    return choice != choices_.end() && offers(*choice, pick.value);
}

bool HouseRules::is_personal(std::string_view key) const {
    return std::ranges::count(personal_keys_, key) > 0;
}

Picks HouseRules::usual_picks() const {
    Picks picks;
    for (const Choice& choice : choices_) picks[choice.key] = choice.usual;
    return picks;
}

bool HouseRules::allows_onlookers(const Picks& picks) { return picks.at("onlookers") == "watch"; }

MatchOptions HouseRules::match_for(const Picks& picks, std::vector<Person> people) const {
    Picks meant = picks;
    for (const auto& [key, value] : servers_own_) {
        if (meant[key] == "server") meant[key] = value;
    }
    MatchOptions options = options_from(meant, 0);
    const auto seats_left = [&](std::size_t seats) {
        return static_cast<int>(seats - std::min(seats, people.size()));
    };
    if (options.bots)
        options.bots = std::clamp(*options.bots, seats_left(game_->fewest_seats),
                                  seats_left(game_->most_seats));
    options.people = std::move(people);
    return options;
}

} // namespace gloam
