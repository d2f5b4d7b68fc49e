#pragma once

#include "games/possess/view/view.hpp"
#include "match/solo.hpp"
#include "stage/stage.hpp"

namespace gloam::possess {

// A finished run as it stands after `time`, and whether all of it is out.
bool draw_end_screen(Stage& stage, const Setup& setup, const View& view, const Solo* solo,
                     const Rect& area, Seconds time);

} // namespace gloam::possess
