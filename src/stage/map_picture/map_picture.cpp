#include "stage/map_picture/map_picture.hpp"

#include "core/error.hpp"
#include "stage/map_picture/plotter.hpp"
#include "stage/map_picture/tile_images.hpp"

namespace gloam {
namespace {

using tiled::Description;
using tiled::Layer;

constexpr Rgb bare_map = rgb(0x202028);
constexpr Rgb usual_outline = rgb(0xf0f0f4);
constexpr double point_radius = 5; // in the widths of a line
constexpr int steps_a_quarter_turn = 12;
constexpr std::size_t most_work = std::size_t{2} << 30U; // over 100 coats of the largest picture

struct Extent {
    Spot min{};
    Spot max{};

    void include(Spot spot) {
        min = glm::min(min, spot);
        max = glm::max(max, spot);
    }
};

// The grid, wherever its layers are shifted to. An infinite map has no edge to cut the rest off.
Extent extent_of(const Description& map) {
    const Spot first = Spot(map.origin) * Spot(map.tile_size);
    const Spot last = Spot(map.origin + map.size) * Spot(map.tile_size);
    Extent extent{first, last};
    for (const Layer& layer : map.layers) {
        if (!layer.style.visible) continue;
        const Spot offset = layer.style.offset;
        extent.include(first + offset);
        extent.include(last + offset);
        if (!map.infinite) continue;
        if (!layer.image.path.empty()) {
            extent.include(offset);
            extent.include(offset + Spot(layer.image.size));
        }
        for (const tiled::Object& object : layer.objects) {
            if (!object.visible) continue;
            for (const Spot point : points_of(object, map)) extent.include(point + offset);
        }
    }
    return extent;
}

Quad flipped(Quad quad, tiled::Gid gid) {
    if ((gid & tiled::flipped_across) != 0)
        quad = {quad.corner + quad.across, -quad.across, quad.down};
    if ((gid & tiled::flipped_down) != 0) quad = {quad.corner + quad.down, quad.across, -quad.down};
    if ((gid & tiled::flipped_diagonally) != 0) std::swap(quad.across, quad.down);
    return quad;
}

Spot sides_of(const Quad& quad) { return {glm::length(quad.across), glm::length(quad.down)}; }

// The middle of a box, as large as will keep the shape of `size`.
Quad fitted(const Quad& box, Spot size) {
    const Spot stretch = glm::max(sides_of(box), 1e-3) / size;
    const Spot share = std::min(stretch.x, stretch.y) / stretch;
    const Spot spare = (1.0 - share) / 2.0;
    return {box.corner + box.across * spare.x + box.down * spare.y, box.across * share.x,
            box.down * share.y};
}

// Round the inside of a box. Each corner is a quarter of an ellipse, with these shares of the
// sides.
std::vector<Spot> rounded(const Quad& box, Spot radii) {
    std::vector<Spot> points;
    points.reserve(std::size_t{4} * (steps_a_quarter_turn + 1));
    double angle = 0;
    for (const Spot side : {Spot(1, 1), Spot(-1, 1), Spot(-1, -1), Spot(1, -1)}) {
        for (int i = 0; i <= steps_a_quarter_turn; ++i) {
            const double turned = angle + std::numbers::pi / 2 * i / steps_a_quarter_turn;
            const Spot share =
                0.5 + side * (0.5 - radii) + radii * Spot(std::cos(turned), std::sin(turned));
            points.push_back(box.corner + box.across * share.x + box.down * share.y);
        }
        angle += std::numbers::pi / 2;
    }
    return points;
}

class MapPainter {
public:
    MapPainter(const Description& map, const Extent& extent, double scale, Plotter& plotter)
        : map_(map), extent_(extent), scale_(scale), images_(map, scale), plotter_(plotter) {}

    void paint(const Layer& layer) {
        if (layer.kind == Layer::Kind::tiles) paint_tiles(layer);
        if (layer.kind == Layer::Kind::objects) paint_objects(layer);
        if (layer.kind == Layer::Kind::image && !layer.image.path.empty()) paint_image(layer);
    }

private:
    void check_work() const {
        if (plotter_.work() + images_.work() < most_work) return;
        throw Error("{}: too much of the map overlaps to draw it; hide some layers", map_.source);
    }

    void paint_tiles(const Layer& layer) {
        layer.cells.each([&](Cell cell) {
            if (map_.drawn_leftward) cell.x = map_.size.x - 1 - cell.x;
            if (map_.drawn_upward) cell.y = map_.size.y - 1 - cell.y;
            if ((layer.cells[cell] & tiled::id_bits) != 0) paint_tile(layer, cell);
        });
    }

    // A tile stands on its cell's bottom left corner, however large it is.
    void paint_tile(const Layer& layer, Cell cell) {
        const tiled::Gid gid = layer.cells[cell];
        const auto& [image, natural] = images_.tile(gid);
        const tiled::Tileset* const tileset = map_.tileset_of(gid);
        Spot size = tileset != nullptr && tileset->fits_grid ? map_.tile_size : natural;
        Spot foot = Spot(map_.origin + cell + Cell(0, 1)) * Spot(map_.tile_size);
        foot += layer.style.offset;
        if (tileset != nullptr) foot += Spot(tileset->offset) * size / Spot(natural);
        if ((gid & tiled::flipped_diagonally) != 0) std::swap(size.x, size.y);
        stamp_tile(gid, {foot - Spot(0, size.y), {size.x, 0}, {0, size.y}}, layer.style.tint);
    }

    void stamp_tile(tiled::Gid gid, const Quad& box, Rgba tint) {
        const auto& [image, natural] = images_.tile(gid);
        const tiled::Tileset* const tileset = map_.tileset_of(gid);
        const Quad place = flipped(box, gid);
        const bool keeps_aspect = tileset != nullptr && tileset->keeps_aspect;
        plotter_.draw(image, keeps_aspect ? fitted(place, natural) : place, tint);
        check_work();
    }

    void paint_objects(const Layer& layer) {
        std::vector<const tiled::Object*> order;
        order.reserve(layer.objects.size());
        for (const tiled::Object& object : layer.objects) {
            if (object.visible) order.push_back(&object);
        }
        if (layer.sorted_by_depth)
            std::ranges::stable_sort(order, {}, [](const auto* object) { return object->at.y; });
        for (const tiled::Object* object : order) {
            const auto corners = corners_of(*object, map_);
            const Quad box{Spot(corners[0]) + Spot(layer.style.offset), corners[1] - corners[0],
                           corners[3] - corners[0]};
            Rgba tint = layer.style.tint;
            tint.a *= object->opacity;
            if (object->gid != 0) {
                stamp_tile(object->gid, box, tint);
            } else {
                const Rgb colour = layer.outline.value_or(opaque(usual_outline));
                trace(outline_of(*object, box, layer.style.offset),
                      object->shape != ObjectShape::polyline, faded(colour, tint.a));
            }
        }
    }

    [[nodiscard]] std::vector<Spot> outline_of(const tiled::Object& object, const Quad& box,
                                               Spot offset) const {
        const Spot sides = sides_of(box);
        if (object.shape == ObjectShape::point || (sides == Spot(0) && object.points.empty())) {
            const double radius = point_radius * plotter_.line_width() / scale_;
            return rounded({box.corner - radius, {2 * radius, 0}, {0, 2 * radius}}, Spot(0.5));
        }
        if (object.shape == ObjectShape::ellipse) return rounded(box, Spot(0.5));
        if (object.shape == ObjectShape::capsule)
            return rounded(box, std::min(sides.x, sides.y) / 2 / glm::max(sides, 1e-3));
        const std::vector<Vec2> points = points_of(object, map_);
        std::vector<Spot> outline(points.begin(), points.end());
        for (Spot& point : outline) point += offset;
        return outline;
    }

    void trace(const std::vector<Spot>& points, bool closed, Rgba colour) {
        for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i) {
            plotter_.line(points[(i + points.size() - 1) % points.size()], points[i], colour);
            check_work();
        }
    }

    void paint_image(const Layer& layer) {
        const auto [image, natural] = images_.whole(layer.image);
        // A repeat smaller than one of the picture's pixels would show no more for its cost.
        const Spot size = glm::max(Spot(natural), natural == Vec2(0) ? 0 : 1 / scale_);
        if (size == Spot(0)) return;
        Spot first = layer.style.offset;
        Cell copies(1);
        for (const int axis : {0, 1}) {
            if (!(axis == 0 ? layer.repeats_across : layer.repeats_down)) continue;
            first[axis] -= std::ceil((first[axis] - extent_.min[axis]) / size[axis]) * size[axis];
            copies[axis] = static_cast<int>((extent_.max[axis] - first[axis]) / size[axis]) + 1;
        }
        for (int i = 0; i < copies.x * copies.y; ++i) {
            const Spot corner = first + Spot(i % copies.x, i / copies.x) * size;
            plotter_.draw(image, {corner, {size.x, 0}, {0, size.y}}, layer.style.tint);
        }
        check_work();
    }

    const Description& map_;
    Extent extent_;
    double scale_;
    TileImages images_;
    Plotter& plotter_;
};

} // namespace

Image draw_map(const Description& map, int largest) {
    const Extent extent = extent_of(map);
    const Spot span = extent.max - extent.min;
    const double scale = std::min(1.0, largest / std::max(span.x, span.y));
    const Cell size = glm::clamp(Cell(span * scale + 0.5), 1, largest);
    const Rgba background = map.background.value_or(Rgba(0));
    Plotter plotter(size, extent.min, scale, glm::mix(bare_map, Rgb(background), background.a));
    MapPainter painter(map, extent, scale, plotter);
    for (const Layer& layer : map.layers) {
        if (layer.style.visible) painter.paint(layer);
    }
    return std::move(plotter).finish();
}

} // namespace gloam
