#pragma once

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <set>
#include <string>
#include <vector>

#include "games/squad/game.hpp"
#include "games/squad/view/aim.hpp"
#include "games/squad/view/prowess.hpp"
#include "match/tutor.hpp"
#include "support/matchers.hpp"

namespace gloam::squad {

using namespace std::chrono_literals;
using What = Event::What;

// The shipped rules, changed by that TOML.
Setup setup_with(const std::string& toml);

// A squad on decks that a test has drawn, as `start_on` reads them. Places count from 1,1. Its
// heroes are all middling, with nothing but a torch, and nothing is in the shared inventory.
class Exercise {
public:
    explicit Exercise(const std::vector<Drawing>& decks, const std::string& toml = "");
    Exercise(std::initializer_list<const char*> rows, const std::string& toml = "");

    // Each gives the text of all that was told.
    std::string act(const Command& command);
    std::string act(Deed deed, Cell at = {}, std::size_t index = 0) {
        return act({deed, 0, at, index});
    }
    std::string wait(int turns = 1);
    // Until it has nothing more to do, or there is news.
    std::string run(Chore chore);

    // A foe of a species of its own, with these Stats. The reference lasts until it dies.
    Foe& foe(Cell at, const Stats& stats = dummy, Mood mood = Mood::hunting, std::size_t deck = 0);
    Item& give(std::string_view item, std::size_t who = 0);
    void stock(std::string_view item, int count = 1);
    // What her next step into that foe takes off it.
    int blow_at(const Foe& foe, std::size_t who = 0);

    [[nodiscard]] Hero& hero(std::size_t who = 0) { return state.company.heroes.at(who); }
    [[nodiscard]] View view() const { return observe(setup, state, events, Seat(0)); }
    [[nodiscard]] const std::string& tile(Cell at, std::size_t deck = 0) const;
    [[nodiscard]] int stocked(std::string_view item) const;
    [[nodiscard]] std::size_t in_stash(std::string_view item) const;
    [[nodiscard]] bool sees(Cell at) const { return state.charts[0].seen(at) != nullptr; }
    [[nodiscard]] Terrain terrain() const { return {setup.rules, *state.decks[0].tiles}; }

    // It can take a beating, and gives next to none.
    static constexpr Stats dummy{
        .health = 900, .sight = 12, .hearing = 8, .land_pace = 2, .wits = 1};

    Setup setup;
    State state;
    Events events;
};

// Plays a campaign on, with the borg, until it ends or `stops(events)`.
void play_on(const Setup& setup, State& state, const auto& stops) {
    Borg borg(setup, "normal", Random(1));
    Events events;
    while (!state.ending && Squad::time(state) < Squad::longest_match && !stops(events)) {
        events = step(setup, state, std::array{borg.think(observe(setup, state, events, Seat(0)))});
    }
}

} // namespace gloam::squad
