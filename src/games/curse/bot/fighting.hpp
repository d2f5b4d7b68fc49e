#pragma once

// A bot's footwork and swordplay at close quarters.

#include "games/curse/bot/plan.hpp"

namespace gloam::curse::bot {

// Whether she has given up on surprise, and attacks for all to see.
bool hunts_openly(const Stranger& prey, const Situation& now);

// Only a desperate witch runs with nobody near.
bool is_in_a_hurry(const Situation& now);

Intent close_in_on(const Stranger& prey, const Situation& now);
Intent get_away_from(const Stranger& foe, Vec2 refuge, const Situation& now);

// Strikes at the bars that lie that `way` from the middle of a cage, from whichever side she is on.
Intent batter(const Cage& cage, Vec2 way, const Situation& now);

// Whether a blow is about to fall on her that a swing of her own would meet.
bool must_parry(const Situation& now);

} // namespace gloam::curse::bot
