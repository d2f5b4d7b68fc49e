#pragma once

#include "games/hover/view/event.hpp"
#include "games/hover/view/setup.hpp"

namespace gloam::hover {

struct Burn {
    Seat craft;
    Flame flame;
};

// Moves craft by one tick, in a Box2D world that is loaded from them and read back. It serves the
// rules and prediction alike. Gives the flames of others that each touches.
std::vector<Burn> collide(const Setup& setup, std::span<Craft> craft, std::span<const Flame> flames,
                          Events& events);

} // namespace gloam::hover
