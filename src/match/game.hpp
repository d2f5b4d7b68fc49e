#pragma once

#include "core/random.hpp"
#include "match/balance.hpp"
#include "match/options.hpp"

#include <concepts>
#include <optional>
#include <span>
#include <vector>

namespace gloam {

class MapFindings;
struct TiledMap;

// The rules of a game:  Input -> step(State) -> observe(State, seat) -> View.
template <class G>
concept Playable = requires(const typename G::Setup& setup, typename G::State& state,
                            std::span<const typename G::Input> inputs,
                            std::span<const typename G::Event> events, std::uint64_t seed) {
    requires std::copyable<typename G::State>;
    { G::start(setup, seed) } -> std::same_as<typename G::State>;
    { G::step(setup, state, inputs) } -> std::same_as<std::vector<typename G::Event>>;
    { G::observe(setup, state, events, Seat()) } -> std::same_as<typename G::View>;
    { G::outcome(state) } -> std::same_as<std::optional<Outcome>>;
};

// A bot knows the Setup, its skill and its own random stream, and after that only Views.
template <class G>
concept HasBots = requires(const typename G::Setup& setup, typename G::Bot bot,
                           const typename G::View& view) {
    requires std::constructible_from<typename G::Bot, decltype(setup), std::string, Random>;
    { bot.think(view) } -> std::same_as<typename G::Input>;
};

// What menus and commands need to offer a game. Its Auditor watches a simulated match and counts.
template <class G>
concept Declared = requires(const typename G::Setup& setup, const typename G::Event& event,
                            typename G::Auditor auditor) {
    { G::name } -> std::convertible_to<std::string_view>;
    { G::longest_match } -> std::convertible_to<Ticks>;
    { G::prepare(MatchOptions()) } -> std::same_as<typename G::Setup>;
    { setup.seats.size() } -> std::convertible_to<std::size_t>;
    { G::choices(Picks()) } -> std::same_as<std::vector<Choice>>;
    { G::rules_text() } -> std::same_as<std::string>;
    { G::measures(setup) } -> std::same_as<std::vector<Measure>>;
    { G::report(setup, event) } -> std::same_as<std::optional<Tree>>;
    { auditor.tally() } -> std::convertible_to<Tally>;
};

// A game with replays. Its Film has a Filmer, which makes Frames and Traces of Views, and a
// Projector, which makes Views of them again.
template <class G>
concept Recordable = requires {
    typename G::Film::Frame;
    typename G::Film::Trace;
    typename G::Film::Filmer;
    typename G::Film::Projector;
};

// A game for which players make maps in Tiled. MapTools explains its parts.
template <class G>
concept HasMaps = requires(const TiledMap& map, const typename G::Setup& setup,
                           typename G::State& state) {
    { G::starter_map } -> std::convertible_to<std::string_view>;
    { G::check_map(map, std::string()) } -> std::same_as<MapFindings>;
    G::carry_over(setup, state, state);
};

// A game that steps once a command, however much or little time that takes.
template <class G>
concept TurnBased = requires(const typename G::State& state) {
    { G::time(state) } -> std::same_as<Ticks>;
};

template <class G>
concept Game = Playable<G> && HasBots<G> && Declared<G>;

} // namespace gloam
