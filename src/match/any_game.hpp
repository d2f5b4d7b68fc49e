#pragma once

#include "match/balance.hpp"
#include "match/options.hpp"
#include "match/session.hpp"

#include <functional>
#include <memory>

namespace gloam {

class MapFindings;
struct ReplayFile;
struct SaveFile;
struct TiledMap;

// A game set up for bots alone. Many threads may call `play` at once.
struct Simulation {
    std::size_t seats = 0;
    std::vector<Measure> measures;
    std::function<MatchReport(std::uint64_t seed, bool with_events)> play;
    std::function<std::string(std::uint64_t seed)> record{}; // the replay of that same match
};

// What a game gives to those who make maps for it.
struct MapTools {
    // The shipped map that `map new` copies. It stands in a sub-folder of the game's maps.
    std::string_view starter;
    MapFindings (*check)(const TiledMap&, const std::string& rules) = nullptr;

    // Has the player go on from where she was, in a session just opened on the changed map.
    void (*carry_over)(AnySession& fresh, const AnySession& before) = nullptr;
};

// What a solo game gives to those who keep its saves.
struct SoloTools {
    int save_format = 1; // the newest

    // The options say who plays on. A save that can't be played is an Error.
    std::unique_ptr<AnySession> (*resume)(SaveFile, const MatchOptions&) = nullptr;
};

// A game with its types erased, as commands and menus know it.
struct AnyGame {
    std::string_view name;
    std::string (*rules_text)() = nullptr;
    std::vector<Choice> (*choices)(const Picks&) = nullptr;
    std::unique_ptr<AnySession> (*open)(const MatchOptions&) = nullptr;
    Simulation (*simulation)(const MatchOptions&) = nullptr;
    std::unique_ptr<AnySession> (*watch)(ReplayFile) = nullptr; // none if it has no replays
    std::unique_ptr<AnySession> (*tutorial)(const MatchOptions&) = nullptr; // if it has one
    std::optional<MapTools> maps{};
    std::optional<SoloTools> solo{};
};

} // namespace gloam
