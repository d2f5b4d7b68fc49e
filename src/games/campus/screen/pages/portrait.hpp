#pragma once

#include "games/campus/view/names.hpp"
#include "stage/stage.hpp"

namespace gloam::campus {

struct Sitter {
    Speaker who = Speaker::mabel; // neither `narrator` nor `you`
    Mood mood = Mood::calm;
    float time = 0; // in seconds, for breathing and blinking
    bool is_talking = false;
    bool faces_left = false;
};

// From the chest up, standing on the middle of the foot of `area` and as tall as it is.
void draw_portrait(Stage& stage, const Sitter& sitter, const Rect& area, Rgba tint = opaque(white));

// The head alone, in a round frame.
void draw_medallion(Stage& stage, const Sitter& sitter, Vec2 centre, float radius, float alpha = 1);

} // namespace gloam::campus
