#pragma once

#include "platform/image.hpp"

#include <glm/vec2.hpp>

namespace gloam {

// Floats would leave seams between the tiles of a large map.
using Spot = glm::dvec2;

// Where an image goes: the place of its top left corner, and of its top and left edges from there.
struct Quad {
    Spot corner{};
    Spot across{};
    Spot down{};
};

// Draws on an opaque image, in a map's own pixels, without smoothing.
class Plotter {
public:
    // The picture shows the map from `corner`, with `scale` of its pixels to one of the map's.
    Plotter(Cell size, Spot corner, double scale, Rgb background);

    void draw(const Image& image, const Quad& place, Rgba tint);
    void line(Spot from, Spot to, Rgba colour);

    // In the picture's pixels. It grows with the picture, to show when that is seen whole.
    [[nodiscard]] int line_width() const;

    // Pixels visited so far.
    [[nodiscard]] std::size_t work() const { return work_; }
    [[nodiscard]] Image finish() && { return std::move(picture_); }

private:
    [[nodiscard]] Spot on_picture(Spot spot) const { return (spot - corner_) * scale_; }

    Image picture_;
    Spot corner_;
    double scale_;
    std::size_t work_ = 0;
};

// A part of an image, with each new pixel the mean of those that it covers. `size` is no larger.
Image shrunk(const Image& image, Cell corner, Cell part, Cell size);

} // namespace gloam
