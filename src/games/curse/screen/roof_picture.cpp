#include "games/curse/screen/roof_picture.hpp"

#include "stage/mottle.hpp"

#include <fmt/core.h>

namespace gloam::curse {
namespace {

// In art pixels.
constexpr Vec2 shingle_pitch{17, 13};
constexpr float ridge_inset = 12;
constexpr float eaves_flare = 40;
constexpr float roof_sag = 9;
constexpr Vec2 roof_margin{48, 70};
constexpr float below_eaves = 34;

// Lays art on the roof, at places given in art pixels from the middle of the eaves.
struct Roofer {
    Art& art;
    float art_scale;
    Picture roof;

    void lay(std::string_view part, Vec2 at, float shade = 1) {
        const Picture& picture = art.picture(fmt::format("curse/art/roofs/{}", part), art_scale);
        stamp(roof.image, picture, roof.anchor + at * roof.density, opaque(white * shade));
    }
};

void lay_shingles(Roofer& roofer, const std::string& style, Vec2 size, Random& random) {
    constexpr float odd_patches = 0.7F;
    const int rows = static_cast<int>(size.y / shingle_pitch.y);
    const Vec2 patch_offset = random.in_disc(100);
    for (int row = 0; row <= rows; ++row) {
        const float lowness = 1 - static_cast<float>(row) / static_cast<float>(rows);
        const float half_width = size.x / 2 - ridge_inset + eaves_flare * std::pow(lowness, 1.9F);
        const int count = static_cast<int>(2 * half_width / shingle_pitch.x) + 1 + row % 2;
        for (int i = 0; i < count; ++i) {
            const float across = 2 * (static_cast<float>(i) + 0.5F) / static_cast<float>(count) - 1;
            const Vec2 at{across * half_width, -size.y * (1 - lowness) +
                                                   roof_sag * (1 - squared(across)) +
                                                   random.spread(1)};
            const bool odd = mottle(at / Vec2(60, 42) + patch_offset) + random.spread(0.06F) >
                             odd_patches + 0.08F;
            const float shade = 1 - 0.24F * lowness - 0.06F * across - random.between(0, 0.09F);
            roofer.lay(fmt::format("{}_shingle_{}", style, odd ? 3 : random.below(3)), at, shade);
        }
    }
}

} // namespace

Rect roof_area(const Building& building) {
    constexpr float behind = 1.2F;
    const Rect& floor = building.area;
    const float eaves = floor.max.y - wall_height;
    return {{floor.min.x, std::min(floor.min.y - behind, eaves - 2)}, {floor.max.x, eaves}};
}

Picture roof_picture(Art& art, float art_scale, const Building& building) {
    constexpr float largest_side = 3000; // pixels; a vast hall's roof is drawn less sharply
    const Vec2 size = roof_area(building).size() * art_pixels_a_tile;
    const Vec2 whole = size + Vec2(2 * roof_margin.x, roof_margin.y + below_eaves);
    art_scale = std::min(art_scale, largest_side / std::max(whole.x, whole.y) / art.density());
    const float density = art_scale * art.density();
    const Vec2 anchor{whole.x / 2, whole.y - below_eaves};
    Roofer roofer{art, art_scale, {Image(Cell(whole * density)), anchor * density, density}};

    Random random = random_at(building.area.min);
    lay_shingles(roofer, building.roof, size, random);
    const int beams = static_cast<int>(building.area.size().x);
    for (int i = 0; i < beams; ++i) {
        const float x = static_cast<float>(i) * art_pixels_a_tile - size.x / 2;
        const float across = (2 * x + art_pixels_a_tile) / size.x;
        roofer.lay("ridge", {x, -size.y - 6 + 0.4F * roof_sag * (1 - squared(across))});
    }
    const float side = random.chance(0.5F) ? 1 : -1;
    roofer.lay("chimney", {side * size.x * random.between(0.24F, 0.34F), 56 - size.y});
    return outlined(roofer.roof, 1.4F * density, 0.9F);
}

} // namespace gloam::curse
