#pragma once

#include "games/campus/view/view.hpp"

namespace gloam::campus {

// The piece that suits a moment, and how many of its layers. They join at 0.35, 0.7 and 1.
struct Accompaniment {
    std::string_view piece;
    float danger = 0;
};

Accompaniment accompaniment_of(const Setup& setup, const View& view);

} // namespace gloam::campus
