#pragma once

#include "games/possess/screen/hud_style.hpp"

namespace gloam::possess {

// They come in turn as the end nears: the screen's edges darken, words say what to do, and then the
// seconds are counted over her head.
enum class Warning { none, edges, words, countdown };

Warning warning_of(const Clock& clock);

// `head` is on the screen, and `phase` is the clock's.
void draw_peril_edges(Stage& stage, const Clock& clock, float phase);
void draw_peril_words(Stage& stage, const Rules& rules, const View& view);
void draw_countdown(Stage& stage, const Clock& clock, Vec2 head);

} // namespace gloam::possess
