#include "games/campus/screen/figures/mover.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

// A slant shows the side, where a gait reads best.
float quarter_nearest(float facing) {
    constexpr float steep = 0.8F;
    const Vec2 way = heading(facing);
    if (std::abs(way.y) > steep) return std::copysign(pi / 2, way.y);
    return way.x < 0 ? pi : 0;
}

} // namespace

Mover::Mover(Speaker who, Vec2 at, float facing)
    : performer(who), before_(at), at_(at), facing_(quarter_nearest(facing)) {}

void Mover::step_to(Vec2 at, float facing) {
    constexpr float longest_step = 0.5F;
    before_ = within(at_, at, longest_step) ? at_ : at;
    at_ = at;
    // A gaze that wavers about the border between two sides must not flip the figure to and fro.
    constexpr float wavering = 0.06F;
    const float quarter = quarter_nearest(facing - wavering);
    if (quarter == quarter_nearest(facing + wavering)) facing_ = quarter;
}

Rgb Limelight::tint_at(Vec2 feet, Rgb least) const {
    return glm::min(glm::max(light->tint(light->at(feet), feet), light->unlit(least)), 1.0F);
}

void Limelight::draw_shadow(Vec2 feet, float size) const {
    constexpr Vec2 radii{0.46F, 0.2F};
    stage->blot(feet, radii * size, faded(ink, 0.55F));
}

void Limelight::draw_held(const Puppet& puppet, const Posed& posed, std::string_view item,
                          float size, Rgba tint) const {
    constexpr float in_hand = 0.46F;
    const auto hand = puppet.peg(posed, "hand");
    if (!hand) return;
    const Sprite& sprite = stage->art.sprite(fmt::format("campus/art/items/{}", item),
                                             {.scale = art_scale * in_hand, .variant = "held"});
    stage->canvas.draw(sprite, {.at = hand->at, .scale = Vec2(in_hand * size), .tint = tint});
}

} // namespace gloam::campus
