#pragma once

#include "games/campus/rules/play.hpp"
#include "match/balance.hpp"

namespace gloam::campus {

// Watches a simulated campaign and counts what the balance report shows.
class Auditor {
public:
    explicit Auditor(const Setup& setup) : setup_(&setup) {}

    static std::vector<Measure> measures(const Setup& setup);

    void watch(const State& state, std::span<const Input> inputs, std::span<const Event> events);

    [[nodiscard]] const Tally& tally() const { return tally_; }

private:
    void note(const Event& event);
    void sum_up(const State& state);

    const Setup* setup_;
    Ticks in_play_{}; // on foot or running, and not reading
    Tally tally_;
};

} // namespace gloam::campus
