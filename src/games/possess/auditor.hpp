#pragma once

#include "games/possess/rules/play.hpp"
#include "match/balance.hpp"

namespace gloam::possess {

// Watches a simulated run and counts what the balance report shows.
class Auditor {
public:
    explicit Auditor(const Setup& setup) : setup_(&setup) {}

    static std::vector<Measure> measures(const Setup& setup);

    void watch(const State& state, std::span<const Input> inputs, std::span<const Event> events);
    [[nodiscard]] const Tally& tally() const { return tally_; }

private:
    void note(const State& state, const Event& event);
    void end_stay(Ticks time);
    void sum_up(const State& state, Cause cause);

    const Setup* setup_;
    Ticks entered_host_{};
    Ticks entered_room_{};
    std::vector<Ticks> stays_; // the shortest first
    Tally tally_;
};

} // namespace gloam::possess
