#include "stage/ground_painter.hpp"

#include "core/random.hpp"
#include "stage/mottle.hpp"

namespace gloam {
namespace {

constexpr int fray_size = 256;
constexpr int apron_tiles = 1; // strewn things reach this far into a neighbouring piece
constexpr float bank_height = 0.28F;

// A quadratic B-spline's weights for a tile and its two neighbours.
std::array<float, 3> spline_weights(float part) {
    return {squared(1 - part) / 2, 0.5F + part * (1 - part), squared(part) / 2};
}

} // namespace

// Each surface's claim is its tiles, smoothed and read through a warp. That is costly, so it is
// worked out on a coarse lattice, and pixels read between its points.
class GroundPainter::Claims {
public:
    static constexpr int spacing = 5; // pixels

    Claims(const GroundPainter& painter, Cell first_tile, int tiles)
        : fray_(&painter.fray_), corner_((first_tile - apron_tiles) * painter.pixels_a_tile_),
          patchiness_(Cell((tiles + 2 * apron_tiles) * painter.pixels_a_tile_ / spacing + 2)) {
        patchiness_.each([&](Cell node) {
            const Vec2 point =
                Vec2(corner_ + node * spacing) / static_cast<float>(painter.pixels_a_tile_);
            patchiness_[node] = smooth(0.25F, 0.75F, rough_mottle(point / Vec2(3.6F, 2.6F)));
            weigh(*painter.plan_, node, point);
        });
    }

    [[nodiscard]] std::vector<std::size_t> looks() const {
        std::vector<std::size_t> all;
        all.reserve(fields_.size());
        for (const Field& field : fields_) all.push_back(field.look);
        return all;
    }

    [[nodiscard]] float patchiness(Cell pixel) const {
        return patchiness_[(pixel - corner_) / spacing];
    }

    [[nodiscard]] Claim at(Cell pixel) const {
        constexpr float raggedness = 0.3F;
        if (fields_.size() == 1) return {fields_[0].look, fields_[0].look};
        const Cell node = (pixel - corner_) / spacing;
        const Vec2 part = Vec2(pixel - corner_ - node * spacing) * (1.0F / spacing);
        Claim claim;
        float best = -1;
        float next = -1;
        for (const Field& field : fields_) {
            const Grid<float>& w = field.weights;
            float weight =
                glm::mix(glm::mix(w[node], w[node + Cell(1, 0)], part.x),
                         glm::mix(w[node + Cell(0, 1)], w[node + Cell(1, 1)], part.x), part.y);
            if (weight <= 0) continue;
            if (field.frays) {
                weight += raggedness *
                          (*fray_)[(pixel + 97 * static_cast<int>(field.look)) & (fray_size - 1)];
            }
            if (weight > best) {
                claim.second = best < 0 ? field.look : claim.first;
                claim.first = field.look;
                next = std::exchange(best, weight);
            } else if (weight > next) {
                claim.second = field.look;
                next = weight;
            }
        }
        claim.lead = std::min(best - next, 1.0F);
        return claim;
    }

private:
    struct Field {
        std::size_t look = 0;
        bool frays = true;
        Grid<float> weights;
    };

    void weigh(const GroundPlan& plan, Cell node, Vec2 point) {
        constexpr float warp = 0.75F;
        constexpr float square_claim = 0.05F; // they are painted over afterwards, tile by tile
        const Vec2 wobble{rough_mottle(point / 1.5F), rough_mottle(point / 1.5F + 31.0F)};
        const Vec2 warped = point + (wobble - 0.5F) * warp;
        const Cell tile = cell_of(warped);
        const auto across = spline_weights(warped.x - static_cast<float>(tile.x));
        const auto down = spline_weights(warped.y - static_cast<float>(tile.y));
        for (int y = 0; y < 3; ++y) {
            for (int x = 0; x < 3; ++x) {
                const std::size_t look = plan.tiles.nearest(tile + Cell(x - 1, y - 1));
                const Border border = plan.looks[look].border;
                auto field = std::ranges::find(fields_, look, &Field::look);
                if (field == fields_.end()) {
                    field = fields_.insert(
                        field, {look, border == Border::ragged, Grid<float>(patchiness_.size())});
                }
                field->weights[node] +=
                    across[x] * down[y] * (border == Border::square ? square_claim : 1);
            }
        }
    }

    const Grid<float>* fray_;
    Cell corner_;
    Grid<float> patchiness_;
    std::vector<Field> fields_;
};

GroundPainter::GroundPainter(const GroundPlan& plan, int pixels_a_tile)
    : plan_(&plan), album_(pixels_a_tile), pixels_a_tile_(pixels_a_tile),
      textures_(plan.looks.size()), fray_(Cell(fray_size)) {
    const float grain = static_cast<float>(pixels_a_tile_) / 4.5F;
    fray_.each([&](Cell cell) {
        const Vec2 mirrored = glm::abs(Vec2(cell - fray_size / 2));
        fray_[cell] = rough_mottle(mirrored / grain) - 0.5F;
    });
}

Image GroundPainter::paint(Cell first_tile, int tiles) {
    const Claims claims(*this, first_tile, tiles);
    for (const std::size_t look : claims.looks()) {
        if (textures_[look] == nullptr) textures_[look] = &album_[plan_->looks[look].texture].image;
    }
    Image image(Cell(tiles * pixels_a_tile_));
    if (gloss_.size() != image.size()) gloss_ = Grid<float>(image.size());
    const Cell corner = first_tile * pixels_a_tile_;
    paint_surfaces(image, corner, claims);
    for (int y = -apron_tiles; y < tiles + apron_tiles; ++y) {
        for (int x = -apron_tiles; x < tiles + apron_tiles; ++x) {
            strew(image, corner, first_tile + Cell(x, y), claims);
        }
    }
    paint_square_tiles(image, corner);
    paint_decals(image, corner);
    return image;
}

Rgb GroundPainter::texel(std::size_t look, Cell pixel) const {
    const Image& texture = *textures_[look];
    // Pieces past the map's edge have negative pixels.
    const glm::uvec2 wrapped = glm::uvec2(pixel + texture.size() * 64) % glm::uvec2(texture.size());
    return to_colour(texture[wrapped]);
}

void GroundPainter::paint_surfaces(Image& image, Cell corner, const Claims& claims) {
    constexpr float blend_width = 0.05F;
    image.each([&](Cell cell) {
        const Cell pixel = corner + cell;
        const Claim claim = claims.at(pixel);
        const float patchiness = claims.patchiness(pixel);
        const auto colour_of = [&](std::size_t index) {
            const GroundLook& look = plan_->looks[index];
            return texel(index, pixel) * glm::mix(look.shade, look.shine, patchiness);
        };
        Rgb colour = colour_of(claim.first);
        const GroundLook& look = plan_->looks[claim.first];
        // What is only damp is drier in patches.
        gloss_[cell] = look.gloss * glm::mix(1.0F, squared(look.gloss), patchiness);
        if (look.border == Border::bank) {
            colour = banked(colour, claim, pixel, claims);
        } else if (look.level < plan_->looks[claim.second].level) {
            colour *= 0.68F + 0.32F * smooth(0, 0.32F, claim.lead);
        }
        if (claim.lead < blend_width) {
            colour =
                glm::mix(colour_of(claim.second), colour, 0.5F + 0.5F * claim.lead / blend_width);
        }
        image[cell] = to_pixel(opaque(colour * (0.97F + 0.06F * speckle(pixel))));
    });
}

// The water lies below the land, so its far shore shows a bank of earth with foam at its foot.
Rgb GroundPainter::banked(Rgb colour, const Claim& claim, Cell pixel, const Claims& claims) const {
    constexpr Rgb earth = rgb(0x4a383c);
    constexpr Rgb foam = rgb(0xc8f0f0);
    const int drop = static_cast<int>(bank_height * static_cast<float>(pixels_a_tile_));
    const Claim above = claims.at(pixel - Cell(0, drop));
    const float depth =
        std::min(claim.lead + 0.1F, above.first == claim.first ? above.lead : -above.lead);
    colour += plan_->looks[claim.first].shallows * smooth(0.9F, 0, depth);
    colour = glm::mix(colour, foam, 0.6F * smooth(0.07F, 0.02F, std::abs(depth - 0.06F)));
    const float streak = 0.7F + 0.6F * mottle(Vec2(pixel) / Vec2(4, 14));
    return glm::mix(earth * streak, colour, smooth(-0.02F, 0.03F, depth));
}

void GroundPainter::paint_square_tiles(Image& image, Cell corner) {
    const int edge = pixels_a_tile_ / 20 + 1;
    const Cell first = corner / pixels_a_tile_;
    plan_->tiles.each_between(first, first + image.size() / pixels_a_tile_ - 1, [&](Cell tile) {
        const std::size_t look = plan_->tiles[tile];
        if (plan_->looks[look].border != Border::square) return;
        const Cell start = (tile - first) * pixels_a_tile_;
        const auto ends = [&](Cell way) { return plan_->tiles.nearest(tile + way) != look; };
        const Cell inner_first = start + Cell(ends({-1, 0}), ends({0, -1})) * edge;
        const Cell last = start + pixels_a_tile_ - 1;
        const Cell inner_last = last - Cell(ends({1, 0}), ends({0, 1})) * Cell(edge, 2 * edge);
        image.each_between(start, last, [&](Cell cell) {
            const float shade = cell == glm::clamp(cell, inner_first, inner_last) ? 1 : 0.4F;
            image[cell] = to_pixel(opaque(texel(look, corner + cell) * shade));
            gloss_[cell] = plan_->looks[look].gloss * shade;
        });
    });
}

// What lies on a tile follows from the tile alone, so pieces that share it paint it alike.
void GroundPainter::strew(Image& image, Cell corner, Cell tile, const Claims& claims) {
    constexpr float border_lead = 0.3F;
    const std::size_t index = plan_->tiles.nearest(tile);
    const GroundLook& look = plan_->looks[index];
    std::uint64_t stream = 0;
    for (const Scatter& scatter : look.scatter) {
        Random random = random_at(tile, ++stream);
        std::vector<const Picture*> pictures(scatter.sprites.size());
        const int tries = static_cast<int>(scatter.density + random.unit());
        for (int i = 0; i < tries; ++i) {
            const Vec2 point = random.in_rect(Rect::at(tile, {0.99F, 0.99F}));
            const std::size_t sprite = random.below(pictures.size());
            const Rgb tint = random.pick(scatter.tints) * random.between(0.88F, 1.08F);
            const bool mirrored = random.chance(0.5F);
            const Cell pixel = cell_of(point * static_cast<float>(pixels_a_tile_));
            const Claim claim = claims.at(pixel);
            const float clump = mottle(point / 1.7F + 13.0F * static_cast<float>(stream));
            if (claim.first != index || scatter.at_borders != (claim.lead < border_lead) ||
                clump < scatter.patchiness * 0.85F) {
                continue;
            }
            if (pictures[sprite] == nullptr) pictures[sprite] = &album_[scatter.sprites[sprite]];
            const Rgb shade = glm::mix(look.shade, look.shine, claims.patchiness(pixel));
            stamp(image, *pictures[sprite], pixel - corner, opaque(tint * shade), mirrored);
        }
    }
}

void GroundPainter::paint_decals(Image& image, Cell corner) {
    constexpr float longest_reach = 6; // tiles
    constexpr Rgba shadow_strength{1, 1, 1, 0.4F};
    const auto tile = static_cast<float>(pixels_a_tile_);
    const Rect near = Rect::at(Vec2(corner) / tile, Vec2(image.size()) / tile).grown(longest_reach);
    for (const Decal& decal : plan_->decals) {
        if (!near.contains(decal.at)) continue;
        const Vec2 place = glm::round(decal.at * tile) - Vec2(corner);
        if (!decal.as_shadow) {
            stamp(image, album_[decal.art], place, opaque(white), decal.mirrored);
            continue;
        }
        auto shadow = shadows_.find(decal.art);
        if (shadow == shadows_.end()) {
            shadow = shadows_.emplace(decal.art, moon_shadow(album_[decal.art])).first;
        }
        stamp(image, shadow->second, place, shadow_strength);
    }
}

} // namespace gloam
