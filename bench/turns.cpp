#include "benchmarks.hpp"
#include "games/squad/game.hpp"

namespace gloam::bench {

namespace {

// Whole campaigns by the borg. Gives the turns played; `took` gets the time of each one's step.
double play_campaigns(const squad::Setup& setup, std::uint64_t count, std::vector<double>& took) {
    double turns = 0;
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        squad::State ship = squad::start(setup, seed);
        squad::Borg borg(setup, "normal", Random(seed));
        squad::Events events;
        while (!ship.ending && squad::Squad::time(ship) < squad::Squad::longest_match) {
            const std::array commands{borg.think(observe(setup, ship, events, Seat(0)))};
            const int before = ship.turn;
            const Milliseconds began = wall_time();
            events = step(setup, ship, commands);
            if (ship.turn == before + 1) took.push_back((wall_time() - began).count());
        }
        turns += ship.turn;
    }
    return turns;
}

} // namespace

void turns(benchmark::State& state) {
    const squad::Setup usual = squad::prepare({});
    squad::Setup largest = usual;
    largest.rules.heroes.count = squad::largest_squad;
    while (state.KeepRunning()) {
        std::vector<double> took;
        play_campaigns(largest, 2, took);
        state.counters["turn_p99_ms"] = percentile(took, 0.99);

        Milliseconds began = wall_time();
        const double played = play_campaigns(usual, 6, took);
        state.counters["turns_a_second"] = 1000 * played / (wall_time() - began).count();

        Milliseconds slowest{};
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            began = wall_time();
            benchmark::DoNotOptimize(squad::start(squad::prepare({}), seed));
            slowest = std::max(slowest, wall_time() - began);
        }
        state.counters["new_ship_ms"] = slowest.count();
    }
}

} // namespace gloam::bench
