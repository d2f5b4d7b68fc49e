#pragma once

// What is drawn on and round bodies to tell the player how things stand.

#include "games/possess/screen/ensemble.hpp"

namespace gloam::possess {

// On the ground: her clock and aim, her reach, and the sigil under the marked target.
void draw_ground_marks(const Shot& shot, const Ensemble& cast);

// Over the bodies: shields, stars of the dazed, health, and her soul in flight.
void draw_body_marks(const Shot& shot, const Ensemble& cast);

// The marked target's name and health. The canvas must be in the screen's units.
void label_marked(const Shot& shot, const Ensemble& cast, const Projection& projection);

// The spot on the ground below her soul: her feet, unless she is taking a host.
Vec2 soul_place(const View& view, const Ensemble& cast, float between);

} // namespace gloam::possess
