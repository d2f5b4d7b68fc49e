#pragma once

#include "games/campus/view/setup.hpp"
#include "games/campus/view/view.hpp"
#include "stage/stage.hpp"

namespace gloam::campus {

// All that is drawn over a floor or the overworld, but for the radio. `world` is the camera's.
void draw_hud(Stage& stage, const Setup& setup, const View& view, const Projection& world);

} // namespace gloam::campus
