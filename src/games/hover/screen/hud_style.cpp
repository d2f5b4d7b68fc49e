#include "games/hover/screen/hud_style.hpp"

namespace gloam::hover {
namespace {

// However small the part and the interface, the least lettering stays about 12 units high.
float hud_scale_in(const Rect& area, float interface_size) {
    constexpr float in_a_part = 0.75F;
    constexpr float smallest_size = 0.7F;
    const float scale = area.size().x < screen_size.x ? in_a_part : 1;
    return std::max(scale, smallest_size / interface_size);
}

} // namespace

void draw_plate(Stage& stage, const Rect& area, Rgb trim, float alpha) {
    constexpr float corner = 14;
    stage.canvas.nine_slice(stage.art.sprite("hover/art/hud/plate"), area, corner,
                            faded(white, alpha));
    stage.canvas.nine_slice(stage.art.sprite("hover/art/hud/plate_trim"), area, corner,
                            faded(trim, alpha));
}

void draw_emblem(Stage& stage, std::string_view name, float size, Placement placement) {
    const std::string variant = std::to_string(std::lround(size * 100));
    placement.scale *= size;
    stage.canvas.draw(
        stage.art.sprite("hover/art/hud/" + std::string(name), {.scale = size, .variant = variant}),
        placement);
}

float popped(float part) {
    constexpr float overshoot = 2;
    const float left = saturate(part) - 1;
    return 1 + left * left * ((overshoot + 1) * left + overshoot);
}

HudFrame::HudFrame(Stage& stage, const Rect& area)
    : stage_(&stage), area_(area),
      scale_(hud_scale_in(area, stage.preferences.display.interface_size)) {}

} // namespace gloam::hover
