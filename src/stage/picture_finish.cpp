// What is done to art between its file and the screen.

#include "stage/mottle.hpp"
#include "stage/picture.hpp"

namespace gloam {
namespace {

float alpha_at(const Image& image, Cell cell) {
    return image.contains(cell) ? static_cast<float>(image[cell].a) / 255 : 0;
}

void blur(Grid<float>& grid, Cell way, int radius) {
    const Grid<float> sharp = grid;
    grid.each([&](Cell cell) {
        float sum = 0;
        for (int i = -radius; i <= radius; ++i) sum += sharp.nearest(cell + way * i);
        grid[cell] = sum / static_cast<float>(2 * radius + 1);
    });
}

// A clear pixel takes a drawn neighbour's colour, since smoothing mixes the two.
Pixel bled(const Image& image, Cell cell) {
    Pixel pixel = image.nearest(cell);
    if (pixel.a != 0) return pixel;
    for (const Cell way : {Cell(1, 0), Cell(-1, 0), Cell(0, 1), Cell(0, -1)}) {
        const Pixel neighbour = image.nearest(cell + way);
        if (neighbour.a > pixel.a) pixel = neighbour;
    }
    pixel.a = 0;
    return pixel;
}

} // namespace

Picture outlined(const Picture& picture, float thickness, float strength) {
    const int reach = static_cast<int>(std::ceil(thickness));
    const Image& image = picture.image;
    Picture result{Image(image.size() + 2 * reach), picture.anchor + Vec2(Cell(reach)),
                   picture.density};
    const Pixel line = to_pixel(faded(ink, 0));
    std::ranges::fill(result.image.cells(), line);
    Grid<float> pen(Cell(2 * reach + 1));
    pen.each([&](Cell cell) {
        pen[cell] = strength * saturate(thickness + 1 - glm::length(Vec2(cell - reach)));
    });
    image.each([&](Cell cell) {
        if (image[cell].a == 0) return;
        // Within solid colour the line would be covered anyway.
        const bool buried =
            alpha_at(image, cell + Cell(1, 0)) + alpha_at(image, cell - Cell(1, 0)) +
                alpha_at(image, cell + Cell(0, 1)) + alpha_at(image, cell - Cell(0, 1)) ==
            4;
        if (buried && image[cell].a == 255) return;
        pen.each([&](Cell offset) {
            std::uint8_t& alpha = result.image[cell + offset].a;
            alpha = std::max(alpha, to_byte(pen[offset] * alpha_at(image, cell)));
        });
    });
    stamp(result.image, picture, result.anchor);
    return result;
}

Picture finished(Picture picture) {
    constexpr Rgb rim_light = rgb(0x9fc4ff);
    const Cell moonward = glm::round(Vec2(-2, -3) * picture.density);
    Image& image = picture.image;
    image.each([&](Cell cell) {
        if (image[cell].a == 0) return;
        const Rgba plain = to_colour(image[cell]);
        const float grain =
            0.92F + 0.1F * mottle(Vec2(cell) / (5 * picture.density)) + 0.06F * speckle(cell);
        const float exposed = 1 - alpha_at(image, cell + moonward);
        image[cell] =
            to_pixel(faded(Rgb(plain) * grain + rim_light * (exposed * 0.45F * plain.g), plain.a));
    });
    return outlined(picture, 1.3F * picture.density, 0.85F);
}

Picture moon_shadow(const Picture& picture) {
    constexpr Vec2 fall{0.42F, 0.3F}; // on the ground, for each pixel of height
    constexpr Rgb shade = rgb(0x0c1030);
    const int softness = static_cast<int>(std::ceil(2 * picture.density));
    const float height = std::max(0.0F, picture.anchor.y);
    const Vec2 foot = Vec2(picture.anchor.x, 0) + Vec2(Cell(softness));
    Grid<float> cover(Cell(Vec2(picture.image.size().x, 0) + fall * height) + 2 * softness + 1);
    cover.each([&](Cell cell) {
        const float above = (static_cast<float>(cell.y) - foot.y) / fall.y;
        const Vec2 source{static_cast<float>(cell.x - softness) - above * fall.x, height - above};
        if (above >= 0) cover[cell] = alpha_at(picture.image, cell_of(source));
    });
    blur(cover, {1, 0}, softness);
    blur(cover, {0, 1}, softness);
    Picture shadow{Image(cover.size()), foot, picture.density};
    cover.each([&](Cell cell) { shadow.image[cell] = to_pixel(faded(shade, cover[cell])); });
    return shadow;
}

Picture padded_for_atlas(const Picture& picture) {
    const Image& image = picture.image;
    Cell first = image.size() - 1;
    Cell last{0, 0};
    image.each([&](Cell cell) {
        if (image[cell].a == 0) return;
        first = glm::min(first, cell);
        last = glm::max(last, cell);
    });
    first = glm::max(glm::min(first, last) - 1, 0) - 1;
    last = glm::min(last + 1, image.size() - 1) + 1;
    Picture padded{Image(last - first + 1), picture.anchor - Vec2(first), picture.density};
    padded.image.each([&](Cell cell) { padded.image[cell] = bled(image, first + cell); });
    return padded;
}

} // namespace gloam
