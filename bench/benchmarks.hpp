#pragma once

// Each benchmark runs once and reports its figures as counters. docs/performance.md gives the
// methods.

#include "core/files.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <ctime>

namespace gloam::bench {

void start_up(benchmark::State& state);
void frames(benchmark::State& state);
void split_frames(benchmark::State& state);
void crowd_frames(benchmark::State& state);
void floor_frames(benchmark::State& state);
void deck_frames(benchmark::State& state);
void turns(benchmark::State& state);
void paths(benchmark::State& state, const Path& scenario);
void sight(benchmark::State& state, const Path& map);
void simulation(benchmark::State& state);
void loading(benchmark::State& state);
void network(benchmark::State& state);
void rooms(benchmark::State& state);
void replay_size(benchmark::State& state);

using Milliseconds = std::chrono::duration<double, std::milli>;

inline Milliseconds wall_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

inline Milliseconds thread_time() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

inline double percentile(std::vector<double> values, double part) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(part * static_cast<double>(values.size() - 1))];
}

} // namespace gloam::bench
