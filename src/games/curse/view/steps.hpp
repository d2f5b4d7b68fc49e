#pragma once

// The limits and fineness of each kind of number, on the wire and in replays.

#include "core/fields.hpp"

#include <numbers>

namespace gloam::curse::steps {

inline constexpr Range own_place{-16, 1040, 1.0 / 128}; // fine enough to predict from
inline constexpr Range place{-16, 1040, 1.0 / 32};
inline constexpr Range rough_place{-16, 1040, 1.0 / 8};
inline constexpr Range angle{-3.2, 3.2, std::numbers::pi / 128};
inline constexpr Range rough_angle{-3.2, 3.2, std::numbers::pi / 32};
inline constexpr Range length{0, 32, 1.0 / 32};
inline constexpr Range missile_height{0, 32, 1.0 / 16};
inline constexpr Range earshot{0, 300, 0.25};
inline constexpr Range speed{-128, 128, 1.0 / 16};
inline constexpr Range push{-4, 4, 1.0 / 1024};
inline constexpr Range direction{-1, 1, 1.0 / 32};
inline constexpr Range part{0, 1, 1.0 / 30};
inline constexpr Range meter{0, 100000, 1.0 / 12}; // a tick of running or resting is whole steps
inline constexpr Range wave_life{0, 15, 0.05};
inline constexpr Range timer{0, 40000};
inline constexpr Range time{0, 1000000};

} // namespace gloam::curse::steps
