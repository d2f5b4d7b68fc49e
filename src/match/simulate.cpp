#include "match/simulate.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace gloam {

std::size_t usable_cores() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

// Matches go in rounds, so that a long batch holds few reports at a time.
void simulate(const Simulation& simulation, const Batch& batch,
              const std::function<void(const MatchReport&)>& take) {
    const std::size_t round_size = 128 * batch.threads;
    for (std::size_t done = 0; done < batch.matches; done += round_size) {
        std::vector<std::packaged_task<MatchReport()>> tasks;
        std::vector<std::future<MatchReport>> reports;
        for (std::size_t i = done; i < std::min(done + round_size, batch.matches); ++i) {
            tasks.emplace_back(
                [&, i] { return simulation.play(batch.first_seed + i, batch.with_events); });
            reports.push_back(tasks.back().get_future());
        }
        std::atomic<std::size_t> next = 0;
        std::vector<std::jthread> workers(std::min(batch.threads, tasks.size()));
        for (std::jthread& worker : workers) {
            worker = std::jthread([&](const std::stop_token& stop) {
                for (auto i = next++; i < tasks.size() && !stop.stop_requested(); i = next++) {
                    tasks[i]();
                }
            });
        }
        for (auto& report : reports) take(report.get());
    }
}

} // namespace gloam
