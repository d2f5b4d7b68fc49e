#pragma once

// When each of the four abilities is worth using.

#include "games/hover/bot/situation.hpp"

namespace gloam::hover::bot {

// The angle at which a rocket would meet a craft, unless it is too far, guarded or behind a wall.
std::optional<float> aim_at(const Craft& target, const Situation& now);

// Whether a rocket sent at that angle would be worth it.
bool has_shot(float angle, const Situation& now);

// Whether spikes put out now would catch a craft.
bool has_jab(const Situation& now);

// Whether a craft is heading for the place where a flame would fall.
bool has_someone_to_burn(const Situation& now);

// A rocket that is about to hit it.
const Motion* incoming_rocket(const Situation& now);

std::optional<Way> dash_from(const Motion& rocket, const Situation& now);
std::optional<Way> dash_across_flames(const Situation& now);

// Onto a craft, to catch it with spikes, or after one that is getting away.
std::optional<Way> dash_at(const Craft& quarry, const Situation& now);

} // namespace gloam::hover::bot
