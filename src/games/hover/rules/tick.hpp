#pragma once

// What the parts of a step share.

#include "games/hover/rules/state.hpp"

namespace gloam::hover {

// A weapon has touched a craft. Whether that is a hit is settled with the tick's others.
struct Strike {
    Seat by;
    Seat target;
    Weapon with = Weapon::rocket;
    Vec2 push{};
};

struct Tick {
    const Setup& setup;
    State& state;
    Events events{};
    std::vector<Strike> strikes{};
};

// weapons.cpp
void fly_rockets(Tick& tick);
void jab_with_spikes(Tick& tick);

// score.cpp
void score_strikes(Tick& tick);
void end_round(Tick& tick);

} // namespace gloam::hover
