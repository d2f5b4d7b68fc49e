#pragma once

#include "match/any_game.hpp"

namespace gloam {

struct Batch {
    std::uint64_t first_seed = 0;
    std::size_t matches = 1;
    bool with_events = false;
    std::size_t threads = 1;
};

// The cores that this process may use.
std::size_t usable_cores();

// Plays a batch on its threads, and hands each report to `take` in seed order, on this thread.
void simulate(const Simulation& simulation, const Batch& batch,
              const std::function<void(const MatchReport&)>& take);

} // namespace gloam
