#pragma once

#include "core/encode.hpp"
#include "match/game.hpp"

namespace gloam {

// The least game that the engine can run. Each player throws a die a tick, and the first to reach
// the finish wins.
struct Race {
    static constexpr int finish = 50;

    struct Setup {
        std::vector<std::string> seats;
    };
    using State = std::vector<int>; // how far each seat has come
    using Input = int;
    using View = int;
    using Event = Seat; // she has finished

    struct Bot {
        Bot(const Setup& /*setup*/, const std::string& skill, Random stream)
            : sides(skill == "asleep" ? 1 : 6), random(stream) {}
        Input think(View /*view*/) { return static_cast<Input>(random.below(sides)); }

        std::size_t sides;
        Random random;
    };

    struct Auditor {
        explicit Auditor(const Setup& /*setup*/) {}
        void watch(const State& /*state*/, std::span<const Input> /*inputs*/,
                   std::span<const Event> events) {
            finishers += static_cast<double>(events.size());
        }
        [[nodiscard]] Tally tally() const { return {{"finishers", finishers}}; }

        double finishers = 0;
    };

    static constexpr std::string_view name = "race";
    static constexpr Ticks longest_match{120};

    static Setup prepare(const MatchOptions& options) {
        return {std::vector<std::string>(options.people.size() + options.bots.value_or(2))};
    }
    static State start(const Setup& setup, std::uint64_t /*seed*/) {
        return State(setup.seats.size());
    }
    static std::vector<Event> step(const Setup& /*setup*/, State& state,
                                   std::span<const Input> inputs) {
        for (std::size_t seat = 0; seat < state.size(); ++seat) state[seat] += inputs[seat];
        return finishers(state);
    }
    static View observe(const Setup& /*setup*/, const State& state,
                        std::span<const Event> /*events*/, Seat seat) {
        return state[seat];
    }
    static std::optional<Outcome> outcome(const State& state) {
        const std::vector<Seat> winners = finishers(state);
        if (winners.empty()) return std::nullopt;
        return Outcome{winners.size() == 1 ? Result::won : Result::draw, winners};
    }

    static std::vector<Choice> choices(const Picks& /*picks*/) { return {}; }
    static std::string rules_text() { return {}; }
    static std::vector<Measure> measures(const Setup& /*setup*/) { return {}; }
    static std::optional<Tree> report(const Setup& /*setup*/, Event finisher) {
        Tree entry = Tree::table();
        entry.add("type", encode("finish"));
        entry.add("player", encode(finisher));
        return entry;
    }

    static std::vector<Seat> finishers(const State& state) {
        std::vector<Seat> seats;
        for (std::size_t seat = 0; seat < state.size(); ++seat) {
            if (state[seat] >= finish) seats.emplace_back(seat);
        }
        return seats;
    }
};

} // namespace gloam
