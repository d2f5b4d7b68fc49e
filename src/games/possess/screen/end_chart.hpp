#pragma once

#include "games/possess/screen/hud_style.hpp"

namespace gloam::possess {

// Both pools over the run: her hosts' as a filled shape, and her own as a line. `shown` is the part
// of the run that has been drawn so far.
void draw_health_chart(Stage& stage, const Rules& rules, std::span<const Sample> samples,
                       const Rect& area, float shown);

} // namespace gloam::possess
