#pragma once

#include "games/squad/rules/play.hpp"
#include "match/balance.hpp"

namespace gloam::squad {

// Watches a simulated campaign and counts what the balance report shows.
class Auditor {
public:
    explicit Auditor(const Setup& /*setup*/) {}

    static std::vector<Measure> measures(const Setup& setup);

    void watch(const State& state, std::span<const Command> commands,
               std::span<const Event> events);

    [[nodiscard]] const Tally& tally() const { return tally_; }

private:
    Tally tally_;
};

} // namespace gloam::squad
