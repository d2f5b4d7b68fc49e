#pragma once

// What a craft does by itself in a tick. The rules and prediction both call these.

#include "core/shared.hpp"
#include "games/hover/view/event.hpp"
#include "games/hover/view/setup.hpp"

namespace gloam::hover {

// Fires, spikes, flames or dashes as far as cooldowns and fuel allow.
void use_abilities(Craft& craft, const Input& input, Ticks now, const Rules& rules, Events& events);

// Sets its velocity, spin and lean for the tick, by thrust, drag and grip.
void steer(Craft& craft, const Input& input, Ticks now, const Setup& setup, Events& events);

// A sudden change of velocity, which also rocks it.
void jolt(Motion& motion, Vec2 change, const LeanRules& rules);

// The rocket that it would fire now.
Rocket rocket_from(const Craft& craft, Ticks now);

// The flame that it lays in this tick, if one is due.
std::optional<Flame> flame_from(const Craft& craft, Ticks now, const Rules& rules);

// All of the above for one craft, which adds what it fires or lays to those in the arena.
void drive_one(Craft& craft, const Input& input, Ticks now, const Setup& setup,
               std::vector<Rocket>& rockets, Shared<std::vector<Flame>>& flames, Events& events);

void put_out_old_flames(Shared<std::vector<Flame>>& flames, Ticks now, const FlameRules& rules);

} // namespace gloam::hover
