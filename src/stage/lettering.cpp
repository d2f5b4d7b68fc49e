#include "stage/lettering.hpp"

#include <fmt/core.h>

namespace gloam {

void Lettering::begin_frame() {
    for (auto& line : new_lines_) atlas_.sprite(line.first, [&] { return std::move(line.second); });
    new_lines_.clear();
    apart_.clear();
    if (pages_needed_ == 0) pages_needed_ = atlas_.pages();
    const bool resized =
        std::exchange(density_, canvas_->pixels_a_unit()) != canvas_->pixels_a_unit();
    if (resized) fonts_.clear();
    if (resized || atlas_.pages() > pages_needed_ + 1) {
        atlas_.clear();
        pages_needed_ = 0;
    }
}

void Lettering::draw(std::string_view text, Vec2 at, const TextStyle& style) {
    if (text.empty() || style.colour.a <= 0) return;
    const Sprite& sprite = line(text, style);
    const float squeeze = std::min(1.0F, style.widest / sprite.box.max.x);
    at.x -= sprite.box.max.x * squeeze * static_cast<float>(style.align) / 2;
    canvas_->draw(sprite, {.at = at, .scale = {squeeze, 1}, .tint = style.colour});
}

float Lettering::width(std::string_view text, const TextStyle& style) {
    return text.empty() ? 0 : std::min(line(text, style).box.max.x, style.widest);
}

const Sprite& Lettering::line(std::string_view text, const TextStyle& style) {
    // Within a HudPiece this is not the frame's own density.
    const float density = canvas_->pixels_a_unit();
    const int pixels = std::max(1, static_cast<int>(std::lround(style.size * density)));
    const auto key = fmt::format("{} {} {} {} {}", pixels, std::lround(density * 10000),
                                 static_cast<int>(style.face), style.outlined, text);
    if (const Sprite* const kept = atlas_.find(key)) return *kept;
    return apart_.sprite(key, [&] {
        const Font& font =
            fonts_.try_emplace({style.face, pixels}, style.face, pixels).first->second;
        Picture picture{font.draw(std::string(text)), {}, density};
        picture.anchor.y = static_cast<float>(picture.image.size().y) * 0.52F;
        const float thickness = (0.7F + style.size / 40) * density;
        if (style.outlined) picture = outlined(picture, thickness, 0.9F);
        new_lines_.emplace_back(key, picture);
        return picture;
    });
}

} // namespace gloam
