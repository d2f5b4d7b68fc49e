#pragma once

#include "stage/stage.hpp"

namespace gloam {

// Two tongues of one sprite, out of step with each other. Without flashes they only sway.
void draw_flame(Stage& stage, const Sprite& tongue, Vec2 base, float size, float time, Rgba tint);

} // namespace gloam
