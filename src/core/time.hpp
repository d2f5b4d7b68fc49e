#pragma once

#include <chrono>
#include <cmath>

namespace gloam {

inline constexpr int ticks_a_second = 60;

// Rules files and screens speak in Seconds. State counts whole Ticks, so that its edges are exact.
using Seconds = std::chrono::duration<float>;
using Ticks = std::chrono::duration<int, std::ratio<1, ticks_a_second>>;

inline constexpr Ticks no_ticks{0};
inline constexpr Ticks one_tick{1};
inline constexpr float tick_seconds = 1.0F / ticks_a_second;

// The nearest whole number of ticks to a time that isn't negative.
constexpr Ticks ticks(Seconds time) {
    return Ticks{static_cast<int>(time.count() * 2 * ticks_a_second + 1) / 2};
}

constexpr float seconds(Ticks time) { return static_cast<float>(time.count()) / ticks_a_second; }

// Game time as reports give it, to the millisecond.
inline double reported_seconds(Ticks time) {
    return std::round(time.count() * 1000.0 / ticks_a_second) / 1000;
}

// Runs a timer down by a tick, and says whether it has just run out.
constexpr bool count_down(Ticks& timer) {
    if (timer <= no_ticks) return false;
    --timer;
    return timer == no_ticks;
}

} // namespace gloam
