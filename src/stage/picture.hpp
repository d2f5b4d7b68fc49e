#pragma once

#include "platform/image.hpp"

#include <span>
#include <string_view>

namespace gloam {

// Art is drawn this many of its own pixels to a tile.
inline constexpr float art_pixels_a_tile = 48;

inline constexpr Rgb ink = rgb(0x140e22);

// Art at some resolution, before it goes to a texture.
struct Picture {
    Image image;
    Vec2 anchor{};     // the pixel that is put on a position
    float density = 1; // its pixels to one of the art's own
};

// Replaces one colour of the art with another.
struct Recolouring {
    Rgb from{};
    Rgb to{};
};

// Art is named by its path under data/, without ".svg". Its root element's `data-anchor` gives
// the anchor.
bool has_art(std::string_view name);
Picture load_picture(std::string_view name, float density,
                     std::span<const Recolouring> palette = {});

// Lays a picture over an image, its anchor at `at`.
void stamp(Image& canvas, const Picture& picture, Vec2 at, Rgba tint = opaque(white),
           bool mirrored = false);

// With a line of ink round it, this many of its pixels thick.
Picture outlined(const Picture& picture, float thickness, float strength);

// As props are finished: a little grain, a rim of moonlight and a thin outline.
Picture finished(Picture picture);

// Its silhouette, cast on the ground by the moon.
Picture moon_shadow(const Picture& picture);

// Cut down to what is drawn, with a border that keeps smoothing from bleeding in other colours.
Picture padded_for_atlas(const Picture& picture);

} // namespace gloam
