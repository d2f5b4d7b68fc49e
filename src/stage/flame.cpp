#include "stage/flame.hpp"

#include "stage/mottle.hpp"

namespace gloam {

void draw_flame(Stage& stage, const Sprite& tongue, Vec2 base, float size, float time, Rgba tint) {
    if (!stage.preferences.display.flashes) time *= 0.12F;
    for (const float side : {-1.0F, 1.0F}) {
        const float phase = base.x + 3 * side;
        const Vec2 stretch{side * (0.9F + 0.07F * flicker(time, phase)),
                           0.9F + 0.16F * flicker(time * 1.3F, phase + 1)};
        stage.canvas.draw(tongue, {.at = base,
                                   .scale = stretch * size * (side < 0 ? 1 : 0.85F),
                                   .lean = 0.14F * flicker(time * 0.7F, phase + 2),
                                   .tint = tint});
    }
}

} // namespace gloam
