#pragma once

#include "core/colour.hpp"
#include "core/files.hpp"
#include "core/grid.hpp"

#include <cstdint>
#include <string_view>

namespace gloam {

// In the order that textures take. Alpha is not premultiplied.
struct Pixel {
    std::uint8_t b = 0;
    std::uint8_t g = 0;
    std::uint8_t r = 0;
    std::uint8_t a = 0;

    bool operator==(const Pixel&) const = default;
};

using Image = Grid<Pixel>;

constexpr std::uint8_t to_byte(float channel) {
    return static_cast<std::uint8_t>(static_cast<int>(saturate(channel) * 510 + 1) / 2);
}
inline Pixel to_pixel(Rgba c) { return {to_byte(c.b), to_byte(c.g), to_byte(c.r), to_byte(c.a)}; }
inline Rgba to_colour(Pixel p) { return Rgba(p.r, p.g, p.b, p.a) * (1.0F / 255); }

// Draws an SVG document `width` pixels wide.
Image draw_svg(std::string_view svg, int width);

Image load_png(const Path& file);
void save_png(const Image& image, const Path& file);

} // namespace gloam
