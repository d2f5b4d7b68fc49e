#pragma once

#include "match/game.hpp"

namespace gloam {

// One match in progress: the State, and the bots that fill its seats.
template <Game G> class Match {
public:
    // The Setup must outlive the match.
    Match(const typename G::Setup& setup, const MatchOptions& options)
        : Match(setup, options, G::start(setup, options.seed), no_ticks) {}

    // One that has been played for that long already.
    Match(const typename G::Setup& setup, const MatchOptions& options, typename G::State state,
          Ticks length)
        : setup_(&setup), state_(std::move(state)), inputs_(setup.seats.size()),
          bots_(setup.seats.size()), views_(setup.seats.size()), seed_(options.seed),
          length_(length) {
        const std::size_t first_bot = options.autopilot ? 0 : options.people.size();
        for (std::size_t seat = first_bot; seat < bots_.size(); ++seat) {
            seat_bot(Seat(seat), options.skill_in(seat));
        }
    }

    // Plays one tick. `people` holds the inputs of the first seats.
    void advance(std::span<const typename G::Input> people = {}) {
        for (std::size_t seat = 0; seat < bots_.size(); ++seat) {
            if (bots_[seat]) {
                inputs_[seat] = bots_[seat]->think(view(Seat(seat)));
            } else {
                inputs_[seat] = seat < people.size() ? people[seat] : typename G::Input();
            }
        }
        std::ranges::fill(views_, std::nullopt);
        events_ = G::step(*setup_, state_, inputs_);
        if constexpr (TurnBased<G>) {
            length_ = G::time(state_);
        } else {
            ++length_;
        }
    }

    void seat_bot(Seat seat, const std::string& skill) {
        bots_[seat].emplace(*setup_, skill, Random(seed_, first_bot_stream + seat));
    }

    // From now on the seat takes a person's inputs.
    void dismiss_bot(Seat seat) { bots_[seat].reset(); }

    // Before the first tick, takes from another match what the game keeps when its map changes.
    void carry_over(const Match& before) requires HasMaps<G> {
        G::carry_over(*setup_, state_, before.state_);
        std::ranges::fill(views_, std::nullopt);
    }

    // Each is made once a tick, however many ask, and lasts until the next.
    [[nodiscard]] const typename G::View& view(Seat seat) const {
        if (!views_[seat]) views_[seat] = G::observe(*setup_, state_, events_, seat);
        return *views_[seat];
    }
    [[nodiscard]] std::optional<Outcome> outcome() const { return G::outcome(state_); }
    [[nodiscard]] Ticks length() const { return length_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }

    [[nodiscard]] const typename G::State& state() const { return state_; }
    [[nodiscard]] std::span<const typename G::Input> inputs() const { return inputs_; }
    [[nodiscard]] std::span<const typename G::Event> events() const { return events_; }

private:
    // The streams below this one are the game's own.
    static constexpr std::uint64_t first_bot_stream = 100;

    const typename G::Setup* setup_;
    typename G::State state_;
    std::vector<typename G::Input> inputs_;
    std::vector<typename G::Event> events_;
    std::vector<std::optional<typename G::Bot>> bots_;
    mutable std::vector<std::optional<typename G::View>> views_;
    std::uint64_t seed_;
    Ticks length_;
};

} // namespace gloam
