#pragma once

#include "core/geometry.hpp"

#include <span>

namespace gloam {

// One of the people who share a screen and its speakers.
struct Listener {
    Vec2 at{};
    // The edges of her part of the screen, which runs from -1 to 1.
    float left = -1;
    float right = 1;
};

struct Hearing {
    Vec2 offset{}; // from the nearest listener
    float pan = 0; // from -1 (left) to 1
};

// How one playing of a sound serves them all: it is as loud as the nearest hears it, and comes from
// where it shows on the screen. There must be a listener.
Hearing hearing_of(Vec2 place, std::span<const Listener> listeners);

} // namespace gloam
