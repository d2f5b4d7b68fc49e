#pragma once

#include "benchmarks.hpp"
#include "core/text.hpp"
#include "drivers/process.hpp"

// What the benchmarks of the server share.
namespace gloam::bench {

// Nobody can die for ten minutes, and nobody tires.
inline constexpr std::string_view deathless =
    "[curse]\nfirst_time = 600\nbleeding = 0\n[melee]\ndamage = 0\nbackstab_arc = 0\n"
    "[body]\nhealth = 10000\nrun_cost = 0\n";

inline Milliseconds cpu_time_of(const Process& process) {
    const std::string statistics = read_bytes(fmt::format("/proc/{}/schedstat", process.id()));
    return std::chrono::nanoseconds(
        parse_number<std::int64_t>(split(statistics, ' ').front()).value());
}

} // namespace gloam::bench
