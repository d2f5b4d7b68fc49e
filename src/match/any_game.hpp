#pragma once

#include "match/balance.hpp"
#include "match/options.hpp"
#include "match/session.hpp"

#include <functional>
#include <memory>

namespace gloam {

struct ReplayFile;

// A game set up for bots alone. Many threads may call `play` at once.
struct Simulation {
    std::size_t seats = 0;
    std::vector<Measure> measures;
    std::function<MatchReport(std::uint64_t seed, bool with_events)> play;
    std::function<std::string(std::uint64_t seed)> record{}; // the replay of that same match
};

// A game with its types erased, as commands and menus know it.
struct AnyGame {
    std::string_view name;
    std::string (*rules_text)() = nullptr;
    std::vector<Choice> (*choices)(const Picks&) = nullptr;
    std::unique_ptr<AnySession> (*open)(const MatchOptions&) = nullptr;
    Simulation (*simulation)(const MatchOptions&) = nullptr;
    std::unique_ptr<AnySession> (*watch)(ReplayFile) = nullptr; // none if it has no replays
};

} // namespace gloam
