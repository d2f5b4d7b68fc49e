#include "benchmarks.hpp"
#include "catalog/games.hpp"

namespace gloam::bench {
namespace {

double times_real_time(const Simulation& game) {
    constexpr std::uint64_t matches = 20;
    const Milliseconds began = wall_time();
    Ticks played{};
    for (std::uint64_t seed = 0; seed < matches; ++seed) played += game.play(seed, false).length;
    return played / (wall_time() - began);
}

} // namespace

void simulation(benchmark::State& state) {
    const Simulation curse = find_game("curse").simulation({.bots = 10});
    const Simulation hover = find_game("hover").simulation({.bots = 8});
    const Simulation possess = find_game("possess").simulation({.skills = {"hard"}});
    const Simulation campus = find_game("campus").simulation({.skills = {"hard"}});
    while (state.KeepRunning()) {
        state.counters["times_real_time"] = times_real_time(curse);
        state.counters["hover_times_real_time"] = times_real_time(hover);
        state.counters["possess_times_real_time"] = times_real_time(possess);
        state.counters["campus_times_real_time"] = times_real_time(campus);
    }
}

} // namespace gloam::bench
