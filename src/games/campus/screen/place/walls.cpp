#include "games/campus/screen/place/walls.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

// Paints one tile. It knows the parts of its neighbours that are lower than a wall's top, and those
// that shade the floor.
class Mason {
public:
    Mason(const Floor& floor, Cell tile, int pixels_a_tile, Album& album)
        : tile_(tile), pixel_(1 / static_cast<float>(pixels_a_tile)),
          is_wall_(is_masonry(floor, tile)) {
        for (int i = 0; i < 9; ++i) {
            const Cell other = tile + Cell(i % 3 - 1, i / 3 - 1);
            const Rect whole = Rect::at(other, Vec2(1));
            const bool is_solid = is_masonry(floor, other);
            if (is_solid != is_wall_) edges_.push_back(whole);
            if (is_wall_ && is_solid && !is_masonry(floor, other + Cell(0, 1))) {
                edges_.push_back({{whole.min.x, whole.max.y - face_height}, whole.max});
            }
        }
        const std::size_t style = floor.walls.nearest(tile);
        if (style == 0) return;
        const std::string art = "campus/art/walls/" + furnishings().walls.names()[style - 1];
        face_ = &album[art + "_face_0"].image;
        top_ = &album[art + "_top"].image;
        is_pane_side_on_ = floor.walls.nearest(tile + Cell(0, 1)) != 0;
        is_pane_face_on_ = floor.walls.nearest(tile + Cell(1, 0)) != 0 ||
                           floor.walls.nearest(tile - Cell(1, 0)) != 0 || !is_pane_side_on_;
    }

    [[nodiscard]] bool has_work() const { return is_wall_ || face_ != nullptr || !edges_.empty(); }

    [[nodiscard]] Rgb painted(Rgb ground, Cell pixel) const {
        const Vec2 place = centre_of(pixel) * pixel_;
        float least = 1;
        for (const Rect& edge : edges_) {
            const Vec2 off = glm::abs(edge.nearest(place) - place);
            least = std::min(least, is_wall_ ? std::max(off.x, off.y) : glm::length(off));
        }
        if (is_wall_) return least > 0 ? top_at(pixel, least) : Rgb(face_at(pixel, place));
        const Rgb shaded = ground * (1 - 0.45F * squared(smooth(0.8F, 0, least)));
        return glm::mix(face_ != nullptr ? glazed(shaded, pixel, place) : shaded, ink,
                        inked(least));
    }

private:
    [[nodiscard]] float inked(float distance) const {
        constexpr float half_width = 0.025F;
        return saturate((half_width - std::abs(distance)) / pixel_ + 0.5F);
    }

    [[nodiscard]] Rgba face_at(Cell pixel, Vec2 place) const {
        const float down = place.y - (static_cast<float>(tile_.y + 1) - face_height);
        return to_colour(face_->nearest({pixel.x % face_->size().x, floor_to_int(down / pixel_)}));
    }

    // It is bright along its edge, and sinks into the dark behind.
    [[nodiscard]] Rgb top_at(Cell pixel, float depth) const {
        constexpr float coping = 0.17F;
        constexpr Rgb dark = rgb(0x2a2238);
        if (top_ == nullptr || depth >= 1) return dark;
        const Rgb stone = to_colour(top_->nearest(pixel % top_->size()));
        const Rgb colour = depth < coping ? stone * (1 + 0.25F * smooth(0.09F, 0.05F, depth))
                                          : glm::mix(dark, stone * 0.5F, smooth(1, 0, depth));
        return glm::mix(colour, ink, std::max(inked(depth), 0.6F * inked(depth - coping)));
    }

    [[nodiscard]] Rgb glazed(Rgb ground, Cell pixel, Vec2 place) const {
        constexpr float rail = 0.07F; // half its width
        constexpr float rail_down = 1 - face_height - rail;
        const Vec2 part = place - Vec2(tile_);
        float to_rail = is_pane_side_on_ ? std::abs(part.x - 0.5F) : 1;
        if (is_pane_face_on_) {
            to_rail = std::min(to_rail, std::abs(part.y - rail_down));
            const Rgba pane = part.y > rail_down ? face_at(pixel, place) : Rgba();
            ground = glm::mix(ground, Rgb(pane), pane.a);
        }
        if (to_rail < rail) ground = to_colour(top_->nearest({}));
        return glm::mix(ground, ink, 0.8F * inked(to_rail - rail));
    }

    Cell tile_;
    float pixel_; // its size, in tiles
    bool is_wall_;
    bool is_pane_side_on_ = false;
    bool is_pane_face_on_ = false;
    std::vector<Rect> edges_;
    const Image* face_ = nullptr;
    const Image* top_ = nullptr;
};

} // namespace

bool is_masonry(const Floor& floor, Cell tile) {
    if (!floor.walls.contains(tile)) return floor.walls[{}] != 0;
    const std::size_t style = floor.walls[tile];
    return style != 0 && !furnishings().walls[Id<WallStyle>(style - 1)].glass;
}

std::string art_of(const Floor& floor, const Prop& prop) {
    std::string art = "campus/art/props/" + furnishings().props.name(prop.kind);
    if (!furnishings().props[prop.kind].joins) return art;
    unsigned joins = 0;
    for (const Prop& other : floor.props) {
        if (other.kind != prop.kind) continue;
        const Cell way(other.foot.min - prop.foot.min);
        joins |= (way == Cell(-1, 0) ? 1U : 0U) | (way == Cell(1, 0) ? 2U : 0U) |
                 (way == Cell(0, -1) ? 4U : 0U);
    }
    return joins == 0 ? art : fmt::format("{}_{}", art, joins);
}

GroundPlan ground_of(const Floor& floor) {
    std::vector<Decal> decals;
    for (const bool as_shadow : {false, true}) {
        for (const Prop& prop : floor.props) {
            const Height height = furnishings().props[prop.kind].height;
            if (as_shadow ? height < Height::loose : height != Height::flat) continue;
            decals.push_back({art_of(floor, prop), prop.foot.centre(), prop.mirrored, as_shadow});
        }
    }
    return plan_ground(looks_of(furnishings().surfaces.names(), "campus/ground.toml"), floor.ground,
                       std::move(decals));
}

void paint_walls(const Floor& floor, Image& piece, Cell first_tile, int pixels_a_tile,
                 Album& album) {
    const Cell corner = first_tile * pixels_a_tile;
    const Cell tiles = piece.size() / pixels_a_tile;
    for (int i = 0; i < tiles.x * tiles.y; ++i) {
        const Cell within(i % tiles.x, i / tiles.x);
        const Mason mason(floor, first_tile + within, pixels_a_tile, album);
        if (!mason.has_work()) continue;
        piece.each_between(within * pixels_a_tile, (within + 1) * pixels_a_tile - 1, [&](Cell at) {
            piece[at] = to_pixel(opaque(mason.painted(to_colour(piece[at]), corner + at)));
        });
    }
    const Rect near = Rect::at(first_tile, tiles).grown(2);
    for (const Prop& prop : floor.props) {
        if (furnishings().props[prop.kind].height != Height::hung || !near.overlaps(prop.foot)) {
            continue;
        }
        stamp(piece, album[art_of(floor, prop)],
              prop.foot.centre() * static_cast<float>(pixels_a_tile) - Vec2(corner), opaque(white),
              prop.mirrored);
    }
}

} // namespace gloam::campus
