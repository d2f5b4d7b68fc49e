#pragma once

// What the tests of drawing measure, in place of looking.

#include "platform/image.hpp"

namespace gloam {

inline constexpr Rect everywhere{{0, 0}, {1e4F, 1e4F}};

inline Rgb mean_colour(const Image& image, const Rect& area = everywhere) {
    Rgb sum{};
    float count = 0;
    image.each_in(area, [&](Cell cell) {
        sum += Rgb(to_colour(image[cell]));
        ++count;
    });
    return sum / count;
}

inline float brightness(const Image& image, const Rect& area = everywhere) {
    const Rgb mean = mean_colour(image, area);
    return 0.3F * mean.r + 0.6F * mean.g + 0.1F * mean.b;
}

// How abruptly brightness changes from pixel to pixel. Blurring lowers it.
inline float sharpness(const Image& image, const Rect& area) {
    float sum = 0;
    image.each_in(area, [&](Cell cell) {
        sum += squared(to_colour(image[cell]).g - to_colour(image.nearest(cell + Cell(1, 0))).g);
    });
    return sum;
}

// The part of an area's pixels that differ plainly between two frames, even in greyscale.
inline float changed(const Image& a, const Image& b, const Rect& area = everywhere) {
    constexpr int plainly = 24;
    const auto grey = [](Pixel p) { return (3 * p.r + 6 * p.g + p.b) / 10; };
    float differing = 0;
    float count = 0;
    a.each_in(area, [&](Cell cell) {
        if (std::abs(grey(a[cell]) - grey(b[cell])) > plainly) ++differing;
        ++count;
    });
    return differing / count;
}

} // namespace gloam
