#pragma once

// The flight of rockets. The rules and prediction both call these.

#include "games/hover/view/event.hpp"
#include "games/hover/view/setup.hpp"

namespace gloam::hover {

// A rocket has burst on a craft. Whether that is a hit is for the rules to say.
struct RocketImpact {
    Seat by;
    Seat target;
    Vec2 push{};
};

// How far from its middle a craft's spikes reach, or 0 while they are in.
float reach_of_spikes(const Craft& craft, Ticks now, const Rules& rules);

// Flies them through the tick in which the craft have just moved. Some burst or are turned back.
std::vector<RocketImpact> move_rockets(const Setup& setup, Ticks now, std::span<const Craft> craft,
                                       std::vector<Rocket>& rockets, Events& events);

} // namespace gloam::hover
