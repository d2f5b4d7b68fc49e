#pragma once

#include "games/curse/rules/state.hpp"
#include "match/balance.hpp"

namespace gloam::curse {

// Watches a simulated match and counts what the balance report shows.
class Auditor {
public:
    explicit Auditor(const Setup& setup) : setup_(&setup) {}

    static std::vector<Measure> measures(const Setup& setup);

    void watch(const State& state, std::span<const Input> inputs, std::span<const Event> events);
    [[nodiscard]] const Tally& tally() const { return tally_; }

private:
    // A witch is stuck for as long as she keeps trying to move and stays within a tile.
    struct Struggle {
        Vec2 place{};
        Ticks trying{};
        Ticks resting{};
    };

    void count(const Event& event);
    void watch_for_sticking(const State& state, const Witch& witch, const Input& input);

    const Setup* setup_;
    Tally tally_;
    BySeat<Struggle> struggles_{};
    Ticks longest_struggle_{};
};

} // namespace gloam::curse
