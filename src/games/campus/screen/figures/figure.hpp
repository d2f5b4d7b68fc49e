#pragma once

#include "games/campus/screen/figures/acts.hpp"
#include "games/campus/view/names.hpp"
#include "stage/stage.hpp"

namespace gloam::campus {

struct Figure {
    Speaker who = Speaker::sprocket; // a student or an officer
    Act act = Act::idle;
    float time = 0;        // in seconds, since the act began
    float facing = pi / 2; // toward the player; 0 is to the right
};

// At full length and with a shadow, while the canvas draws on the screen. `height` is that of a
// figure of middling height. Its art is prepared for each height, so don't animate that.
void draw_figure(Stage& stage, const Figure& figure, Vec2 feet, float height,
                 Rgba tint = opaque(white));

// The head alone, facing right, about `height` tall.
void draw_head(Stage& stage, Speaker who, Look look, Vec2 centre, float height);

} // namespace gloam::campus
