#include "benchmarks.hpp"
#include "catalog/games.hpp"

namespace gloam::bench {

void simulation(benchmark::State& state) {
    constexpr std::uint64_t matches = 20;
    const Simulation curse = find_game("curse").simulation({.bots = 10});
    while (state.KeepRunning()) {
        const Milliseconds began = wall_time();
        Ticks played{};
        for (std::uint64_t seed = 0; seed < matches; ++seed)
            played += curse.play(seed, false).length;
        state.counters["times_real_time"] = played / (wall_time() - began);
    }
}

} // namespace gloam::bench
