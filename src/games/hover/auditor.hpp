#pragma once

#include "games/hover/rules/state.hpp"
#include "match/balance.hpp"

namespace gloam::hover {

// Watches a simulated round and counts what the balance report shows.
class Auditor {
public:
    explicit Auditor(const Setup& setup) : top_speed_(setup.rules.craft.top_speed) {}

    static std::vector<Measure> measures(const Setup& setup);

    void watch(const State& state, std::span<const Input> inputs, std::span<const Event> events);
    [[nodiscard]] const Tally& tally() const { return tally_; }

private:
    // A craft is stuck for as long as it stays within a tile of one place, whatever it tries.
    struct Stay {
        Vec2 place{};
        Ticks since{};
    };

    void watch_driving(const Craft& craft, Ticks now);

    float top_speed_;
    std::array<Stay, most_seats> stays_{};
    Ticks longest_stay_{};
    Ticks driven_{};
    Ticks fast_{};
    Ticks sliding_{}; // fast, and not the way that it points
    Tally tally_;
};

} // namespace gloam::hover
