#include "stage/light_map.hpp"

#include "world/shadows.hpp"

#include <bit>

namespace gloam {
namespace {

constexpr float texels = LightMask::texels_a_tile;

// `part` runs from 0 to 1 across and down the screen.
float vignette_at(Vec2 part) {
    return 1 - 0.5F * smooth(0.55F, 1.4F, glm::length(part * 2.0F - 1.0F));
}

// As a loop over plain floats this is vectorised, and nearly four times as fast as through glm.
Pixel toned_pixel(Rgba light, float gain) {
    const auto channels = std::bit_cast<std::array<float, 4>>(light);
    std::array<int, 4> levels{};
    for (std::size_t i = 0; i < levels.size(); ++i)
        levels[i] = static_cast<int>(toned(channels[i]) * (gain * 255));
    return {static_cast<std::uint8_t>(levels[2]), static_cast<std::uint8_t>(levels[1]),
            static_cast<std::uint8_t>(levels[0]), 255};
}

// A mask over `area`, of strength(offset from `at`, its length).
LightMask make_mask(const Rect& area, Vec2 at, const auto& strength) {
    LightMask mask{cell_of(area.min * texels), Grid<float>(cell_of(area.size() * texels) + 2)};
    mask.strength.each([&](Cell texel) {
        const Vec2 offset = centre_of(mask.corner + texel) / texels - at;
        mask.strength[texel] = strength(offset, glm::length(offset));
    });
    return mask;
}

} // namespace

LightMask pool_of_light(const Obstacles& obstacles, const OpenGates& open, Vec2 at, float radius) {
    // A light inside an obstacle is that obstacle's own glow, and it casts no shadows.
    const bool casts = obstacles.clear_part(at, at + Vec2(0.01F, 0), open) > 0;
    const Shadows shadows(obstacles, open, at, radius);
    return make_mask(Rect{at, at}.grown(radius), at, [&](Vec2 offset, float distance) {
        if (distance >= radius) return 0.0F;
        const float fall = smooth(radius, 0, distance);
        return fall * (0.5F + 0.5F * fall) * (casts ? shadows.light_at(offset, distance) : 1);
    });
}

LightMask beam_of_light(const Obstacles& obstacles, const OpenGates& open, const Beam& beam) {
    constexpr float soft_edge = Degrees{7}.radians();
    constexpr float spill = 0.6F; // tiles past its reach
    constexpr float circle_strength = 0.55F;
    const Vec2 ahead = heading(beam.facing);
    const float half = beam.cone.half_radians();
    const float dark_cosine = half < pi ? std::cos(std::min(half + soft_edge / 2, pi)) : -2;
    const float lit_cosine = half < pi ? std::cos(half - soft_edge / 2) : -1;
    const float reach = beam.reach + spill;
    const float circle = beam.circle + spill;

    Rect area = Rect{beam.at, beam.at}.grown(circle);
    for (int i = -8; i <= 8; ++i) {
        const float turn = (half + soft_edge) * static_cast<float>(i) / 8;
        const Vec2 rim = beam.at + heading(beam.facing + turn) * reach;
        area = {glm::min(area.min, rim), glm::max(area.max, rim)};
    }
    const Shadows shadows(obstacles, open, beam.at, std::max(reach, circle));
    return make_mask(area, beam.at, [&](Vec2 offset, float distance) {
        const float along = glm::dot(offset, ahead);
        if (distance > circle && (distance > reach || along < dark_cosine * distance)) return 0.0F;
        const float cone = smooth(dark_cosine, lit_cosine, along / (distance + 1e-4F)) *
                           smooth(reach, reach * 0.7F, distance) * (1 - 0.4F * distance / reach);
        const float round = circle_strength * smooth(circle, circle - 2 * spill, distance);
        return std::max(cone, round) * shadows.light_at(offset, distance);
    });
}

float ambient_gain(float brightness) {
    // Twice the light would leave a beam hardly brighter than the night round it.
    constexpr float restraint = 0.65F;
    return std::pow(brightness, restraint);
}

void LightMap::begin(const Rect& visible, Rgb ambient, float brightness, float moon) {
    unlit_gain_ = ambient_gain(brightness) * moon;
    visible_ = visible;
    corner_ = cell_of(visible.min * texels) - 1;
    // Sizes go in steps, so that a zoom doesn't need a new texture every frame.
    constexpr int step = 8;
    const Cell size = (cell_of(visible.size() * texels) + 3 + step) / step * step;
    if (size != light_.size()) {
        light_ = Grid<Rgba>(size);
        image_ = Image(size);
        vignette_ = Grid<float>(size);
        vignette_.each(
            [&](Cell texel) { vignette_[texel] = vignette_at(centre_of(texel) / Vec2(size)); });
        texture_.reset();
    }
    std::ranges::fill(light_.cells(), faded(unlit(ambient), 0));
}

void LightMap::add(const LightMask& mask, Rgb colour) {
    const Cell first = mask.corner - corner_;
    const Rgba light = faded(colour, 0);
    light_.each_between(first, first + mask.strength.size() - 1,
                        [&](Cell texel) { light_[texel] += light * mask.strength[texel - first]; });
}

void LightMap::dim_outside(const Rect& kept, float brightness) {
    const Rect kept_texels = Rect{kept.min * texels, kept.max * texels}.moved(-Vec2(corner_));
    light_.each([&](Cell texel) {
        if (!kept_texels.contains(centre_of(texel))) light_[texel] *= brightness;
    });
}

void LightMap::draw(Stage& stage) {
    const auto light = light_.cells();
    const auto vignette = vignette_.cells();
    const auto pixels = image_.cells();
    for (std::size_t i = 0; i < light.size(); ++i) {
        pixels[i] = toned_pixel(light[i], vignette[i]);
    }
    if (!texture_) texture_ = stage.window.make_texture(image_.size());
    texture_->write(image_);
    const Rect area = Rect::at(Vec2(corner_) / texels, Vec2(image_.size()) / texels);
    stage.canvas.stretch(*texture_, area, Blend::multiply);
}

Rgb LightMap::at(Vec2 point) const { return light_.nearest(cell_of(point * texels) - corner_); }

Rgb LightMap::tint(Rgb light, Vec2 point) const {
    return toned(light) * vignette_at((point - visible_.min) / visible_.size());
}

} // namespace gloam
