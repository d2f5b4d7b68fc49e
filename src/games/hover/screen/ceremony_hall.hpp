#pragma once

// The ceremony's scenery. Each piece follows from the time alone, so that it can be skipped into.

#include "games/hover/screen/standings.hpp"
#include "games/hover/view/setup.hpp"
#include "stage/stage.hpp"

namespace gloam::hover {

// A skyline at night, over a floor of neon lines.
void draw_hall(Stage& stage, const Rect& hall, Seconds time);

// Spokes of light that turn behind a prize.
void draw_rays(Stage& stage, Vec2 centre, float length, Rgb colour, Seconds time);
void draw_searchlights(Stage& stage, const Rect& hall, Seconds time);

// All the winners, and the next if that makes no more than three. `order` has the best first.
void draw_podium(Stage& stage, const Setup& setup, std::span<const Standing> order,
                 const Rect& area, Seconds time);
void draw_confetti(Stage& stage, const Rect& hall, Seconds time);

} // namespace gloam::hover
