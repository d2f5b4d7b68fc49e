#pragma once

#include "games/campus/view/setup.hpp"
#include "games/campus/view/view.hpp"
#include "match/solo.hpp"
#include "stage/stage.hpp"

namespace gloam::campus {

// Her transcript: how the campaign ended, and all that she did in it.
void draw_transcript(Stage& stage, const Setup& setup, const View& view, const Solo* solo,
                     const Rect& area, Seconds time);

} // namespace gloam::campus
