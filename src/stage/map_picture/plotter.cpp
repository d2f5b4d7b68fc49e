#include "stage/map_picture/plotter.hpp"

namespace gloam {
namespace {

// Just off the middle, so that no pixel lies on the very edge between two tiles.
constexpr double pixel_middle = 0.5 + 1.0 / 1024;
constexpr std::size_t work_of_starting = 16;

void lay_over(Pixel& under, Rgba colour) {
    under = to_pixel(opaque(glm::mix(Rgb(to_colour(under)), Rgb(colour), colour.a)));
}

} // namespace

Plotter::Plotter(Cell size, Spot corner, double scale, Rgb background)
    : picture_(size, to_pixel(opaque(background))), corner_(corner), scale_(scale) {}

void Plotter::draw(const Image& image, const Quad& place, Rgba tint) {
    work_ += work_of_starting;
    const Spot corner = on_picture(place.corner);
    const Spot across = place.across * scale_;
    const Spot down = place.down * scale_;
    const double area = across.x * down.y - across.y * down.x;
    if (area == 0) return;
    const Spot edge(picture_.size());
    const auto pixel_at = [&](Spot spot) { return Cell(glm::clamp(spot + 0.5, Spot(0), edge)); };
    const Cell first = pixel_at(corner + glm::min(across, 0.0) + glm::min(down, 0.0) - 0.01);
    const Cell end = pixel_at(corner + glm::max(across, 0.0) + glm::max(down, 0.0));
    work_ += static_cast<std::size_t>(end.x - first.x + 1) * (end.y - first.y);

    // How far through the image one step to the right, and one down, take us.
    const Spot size(image.size());
    const Spot rightward = Spot(down.y, -across.y) * size / area;
    const Spot downward = Spot(-down.x, across.x) * size / area;
    const bool is_plain = tint == opaque(white);
    for (int y = first.y; y < end.y; ++y) {
        const Spot offset = Spot(first.x, y) + pixel_middle - corner;
        Spot from = rightward * offset.x + downward * offset.y;
        for (int x = first.x; x < end.x; ++x, from += rightward) {
            const bool is_inside = from.x >= 0 && from.y >= 0 && from.x < size.x && from.y < size.y;
            if (!is_inside) continue;
            const Pixel pixel = image[Cell(from)];
            if (pixel.a == 255 && is_plain) {
                picture_[{x, y}] = pixel;
            } else if (pixel.a != 0) {
                lay_over(picture_[{x, y}], to_colour(pixel) * tint);
            }
        }
    }
}

int Plotter::line_width() const {
    constexpr int side_to_a_pixel = 1300;
    return 1 + std::max(picture_.size().x, picture_.size().y) / side_to_a_pixel;
}

void Plotter::line(Spot from, Spot to, Rgba colour) {
    from = on_picture(from);
    to = on_picture(to);
    // It is walked along its longer axis, and only where that crosses the picture.
    const int axis = std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? 0 : 1;
    if (from[axis] > to[axis]) std::swap(from, to);
    const Spot edge(picture_.size());
    const Spot step = (to - from) / std::max(to[axis] - from[axis], 1.0);
    const auto first = static_cast<int>(std::clamp(from[axis], 0.0, edge[axis]));
    const auto last = static_cast<int>(std::clamp(to[axis], -1.0, edge[axis]));
    const int width = line_width();
    work_ += work_of_starting * std::max(last - first, 1);
    const Rgba shadow = faded({}, colour.a * 0.6F);
    for (int i = first; i <= last; ++i) {
        Spot spot = from + step * (i - std::floor(from[axis]));
        spot[axis] = i;
        Cell cell(glm::floor(glm::clamp(spot, Spot(-2 * width), edge)));
        for (int across = 0; across < 2 * width; ++across, ++cell[1 - axis]) {
            if (picture_.contains(cell)) lay_over(picture_[cell], across < width ? colour : shadow);
        }
    }
}

Image shrunk(const Image& image, Cell corner, Cell part, Cell size) {
    const auto start_of = [&](Cell cell) {
        return corner + Cell(Spot(cell) * Spot(part) / Spot(size));
    };
    Image small(size);
    small.each([&](Cell cell) {
        const Cell first = start_of(cell);
        const Cell end = start_of(cell + 1);
        Rgba sum{};
        image.each_between(first, end - 1, [&](Cell from) {
            const Rgba colour = to_colour(image[from]);
            sum += faded(Rgb(colour) * colour.a, colour.a);
        });
        const Vec2 covered = end - first;
        if (sum.a > 0)
            small[cell] = to_pixel(faded(Rgb(sum) / sum.a, sum.a / (covered.x * covered.y)));
    });
    return small;
}

} // namespace gloam
