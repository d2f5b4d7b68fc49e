#pragma once

// The limits and fineness of each kind of number, on the wire and in replays.

#include "core/fields.hpp"

#include <numbers>

namespace gloam::hover::steps {

inline constexpr Range place{-16, 1040, 1.0 / 32};
inline constexpr Range rough_place{-16, 1040, 1.0 / 8};
inline constexpr Range speed{-128, 128, 1.0 / 8};
inline constexpr Range angle{-3.2, 3.2, std::numbers::pi / 256};
inline constexpr Range roll{-6.4, 6.4, std::numbers::pi / 64};
inline constexpr Range spin{-64, 64, 1.0 / 8};
inline constexpr Range lever{-1, 1, 1.0 / 16};
inline constexpr Range fuel{0, 10, 1.0 / 60};
inline constexpr Range time{0, 1000000};
inline constexpr Range count{0, 1000000};
inline constexpr Range points{0, 2e9};

} // namespace gloam::hover::steps
