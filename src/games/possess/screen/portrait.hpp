#pragma once

#include "games/possess/view/names.hpp"
#include "stage/stage.hpp"

namespace gloam::possess {

struct Sitter {
    Kind kind = Kind::witch;
    Decay decay = Decay::fresh;
    bool is_her = true; // with her hat and her eyes
};

// Both draw in the screen's units. Each size has its own sprites, so don't animate it.

// A face that fills a circle of that radius. Her hat and long ears stand out of it.
void draw_portrait(Stage& stage, const Sitter& sitter, Vec2 centre, float radius,
                   Rgba tint = opaque(white));

// The whole figure, idling at that `time`. At a `size` of 1 a guard is about 70 high.
void draw_full_length(Stage& stage, const Sitter& sitter, Vec2 feet, float size, float time = 0,
                      float facing = pi / 2);

} // namespace gloam::possess
