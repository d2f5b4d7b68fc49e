#pragma once

// All in a View that is not a body: missiles, hazards, enemies on their way, and offers.

#include "games/possess/screen/shot.hpp"

namespace gloam::possess {

// What lies flat, under the telegraphs.
void draw_perils_on_ground(const Shot& shot);

// What stands among the bodies.
void queue_perils(Shot& shot);

// What flies or shines, over everything: nothing may hide a missile.
void draw_perils_in_air(const Shot& shot);

Rgb colour_of(MissileKind kind);

} // namespace gloam::possess
