#include "games/campus/screen/place/lamps.hpp"

#include "games/campus/screen/place/walls.hpp"
#include "match/map_reading.hpp"

namespace gloam::campus {
namespace {

constexpr int lamp_texels = static_cast<int>(LightMask::texels_a_tile);

Obstacles walls_of(const Floor& floor) {
    Grid<std::uint8_t> tiles(floor.size);
    tiles.each([&](Cell tile) { tiles[tile] = is_masonry(floor, tile) ? 1 : 0; });
    std::vector<Obstacle> walls;
    for (const Rect& box : joined_tiles(tiles)) walls.push_back({{box}, true});
    for (const Door& door : floor.doors) walls.push_back({{door.foot}, true});
    return {floor.size, std::move(walls)};
}

// A wall's face takes the light of the floor before it.
Cell lit_from(const Floor& floor, Cell tile) {
    const Cell south = tile + Cell(0, 1);
    return is_masonry(floor, tile) && !is_masonry(floor, south) ? south : tile;
}

} // namespace

Lamps::Lamps(const Floor& floor) : floor_(&floor), walls_(walls_of(floor)) {
    for (const Prop& prop : floor.props) {
        const float radius = furnishings().props[prop.kind].light.radius;
        if (radius > 0) lamps_.push_back({&prop, prop.foot.grown(radius)});
    }
}

bool Lamps::is_on(const Prop& prop, const Visit& visit) const {
    return furnishings().props[prop.kind].height > Height::hung ||
           !is_dark_at(*floor_, visit, prop.foot.centre());
}

LightMask Lamps::mask_of(const Prop& prop) const {
    LightMask mask =
        pool_of_light(walls_, {}, prop.foot.centre(), furnishings().props[prop.kind].light.radius);
    mask.strength.each([&](Cell at) {
        const Cell tile = cell_of(Vec2(mask.corner + at) / LightMask::texels_a_tile);
        const Cell from = lit_from(*floor_, tile);
        if (from == tile) return;
        mask.strength[at] = mask.strength.nearest({at.x, from.y * lamp_texels + 1 - mask.corner.y});
    });
    return mask;
}

void Lamps::follow_switches(const Visit& visit) {
    constexpr int margin = 20; // tiles of it that lie beyond the map's edge
    std::vector<std::uint8_t> darks(visit.lights.size());
    std::ranges::transform(visit.lights, darks.begin(), &Lighting::is_dark);
    if (darks == darks_ && lit_.strength.size() != Cell()) return;
    darks_ = std::move(darks);
    lit_ = {Cell(-margin * lamp_texels), Grid<float>((floor_->size + 2 * margin) * lamp_texels, 1)};
    floor_->walls.each([&](Cell tile) {
        if (!is_dark_at(*floor_, visit, centre_of(lit_from(*floor_, tile)))) return;
        const Cell first = (tile + margin) * lamp_texels;
        lit_.strength.each_between(first, first + lamp_texels - 1,
                                   [&](Cell at) { lit_.strength[at] = 0; });
    });
}

void Lamps::shine(LightMap& light, const Visit& visit, const Rect& visible, float brightness) {
    constexpr Rgb darkness = rgb(0x242c58);
    constexpr float in_the_dark = 0.45F; // of a machine's light, lest it seem to light the room
    if (std::ranges::any_of(visit.lights, &Lighting::is_dark)) {
        follow_switches(visit);
        light.begin(visible, darkness, brightness);
        light.add(lit_, light.unlit(glm::max(floor_->ambient - darkness, 0.0F)));
    } else {
        light.begin(visible, floor_->ambient, brightness);
    }
    for (Lamp& lamp : lamps_) {
        if (!lamp.reach.overlaps(visible) || !is_on(*lamp.prop, visit)) continue;
        if (lamp.mask.strength.size() == Cell()) lamp.mask = mask_of(*lamp.prop);
        const PropLight& kind = furnishings().props[lamp.prop->kind].light;
        const bool is_dark = is_dark_at(*floor_, visit, lamp.prop->foot.centre());
        light.add(lamp.mask, kind.colour * kind.power * (is_dark ? in_the_dark : 1));
    }
}

} // namespace gloam::campus
