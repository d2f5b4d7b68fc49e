#include "stage/art.hpp"

#include <fmt/core.h>

namespace gloam {
namespace {

Picture radial_picture(float falloff) {
    constexpr int radius = 64;
    Picture picture{Image(Cell(2 * radius)), Vec2(radius), radius};
    picture.image.each([&](Cell cell) {
        const float outward = glm::distance(centre_of(cell), picture.anchor) / radius;
        picture.image[cell] = to_pixel(faded(white, std::pow(smooth(1, 0, outward), falloff)));
    });
    return picture;
}

} // namespace

// Steps of a quarter keep a dragged window from redrawing all the art at every size. Past the
// limit, more detail would cost more memory than it is worth.
void Art::set_density(float pixels_a_unit) {
    constexpr float most = 2;
    const float density = std::clamp(std::ceil(pixels_a_unit * 4 - 0.1F) / 4, 0.5F, most);
    // The window's, the scenery's, and the HUD's for a whole screen and for a part of one. Any more
    // are left from earlier preferences.
    constexpr std::size_t most_in_use = 4;
    if (std::exchange(window_density_, density) != density) by_density_.clear();
    if (by_density_.size() > most_in_use)
        std::erase_if(by_density_, [&](const auto& sheets) { return sheets.first != density; });
    use_density(density);
}

float Art::use_density(float density) {
    const int page_size = density == window_density_ ? 2048 : 1024;
    auto found = by_density_.find(density);
    if (found == by_density_.end())
        found = by_density_.emplace(density, Sheets{Atlas(*window_, page_size)}).first;
    sheets_ = &found->second;
    return std::exchange(density_, density);
}

const Sprite& Art::sprite(std::string_view name, const ArtStyle& style) {
    const auto paint = [&] {
        if (!style.palette.empty())
            return load_picture(name, style.scale * density_, style.palette);
        const Picture& plain = picture(name, style.scale);
        return style.finished ? finished(plain) : plain;
    };
    if (style.variant.empty()) return painted(name, paint);
    return painted(fmt::format("{}:{}", name, style.variant), paint);
}

const Picture& Art::picture(std::string_view name, float scale) {
    const std::string key = fmt::format("{}@{:.3f}", name, scale);
    auto& pictures = sheets_->pictures;
    const auto found = pictures.find(key);
    if (found != pictures.end()) return found->second;
    return pictures.emplace(key, load_picture(name, scale * density_)).first->second;
}

const Sprite& Art::glow() {
    return painted("glow", [] { return radial_picture(2.2F); });
}

const Sprite& Art::blot() {
    return painted("blot", [] { return radial_picture(0.8F); });
}

} // namespace gloam
