#pragma once

#include "match/balance.hpp"
#include "match/options.hpp"
#include "match/session.hpp"

#include <functional>
#include <memory>

namespace gloam {

// A game set up for bots alone. Many threads may call `play` at once.
struct Simulation {
    std::size_t seats = 0;
    std::vector<Measure> measures;
    std::function<MatchReport(std::uint64_t seed, bool with_events)> play;
};

// A game with its types erased, as commands and menus know it.
struct AnyGame {
    std::string_view name;
    std::string (*rules_text)() = nullptr;
    std::vector<Choice> (*choices)(const Picks&) = nullptr;
    std::unique_ptr<AnySession> (*open)(const MatchOptions&) = nullptr;
    Simulation (*simulation)(const MatchOptions&) = nullptr;
};

} // namespace gloam
