#include "games/possess/screen/room_light.hpp"

#include "match/map_reading.hpp"

namespace gloam::possess {
namespace {

constexpr float room_texels = LightMask::texels_a_tile;

// Walls cast shadows, and so do stout props, but for those that shine.
Obstacles shading_of(const Room& room) {
    constexpr float stout = 0.6F;
    std::vector<Obstacle> shading;
    for (const Rect& wall : joined_tiles(room.walls)) shading.push_back({{wall}, true});
    for (const Prop& prop : room.props) {
        const PropKind& kind = room.prop_kinds[prop.kind];
        if (std::min(kind.size.x, kind.size.y) < stout || kind.light.radius > 0) continue;
        shading.push_back({{Rect::around(prop.at, kind.size * 0.8F), kind.round}, true});
    }
    return {room.size, std::move(shading)};
}

void blur_along(Grid<float>& grid, Cell way) {
    constexpr int reach = 3;
    const Grid<float> sharp = grid;
    sharp.each([&](Cell texel) {
        float sum = 0;
        for (int i = -reach; i <= reach; ++i) sum += sharp.nearest(texel + way * i);
        grid[texel] = sum / (2 * reach + 1);
    });
}

} // namespace

RoomLight::RoomLight(const Room& room, const RoomRelief& relief)
    : relief_(&relief), shading_(shading_of(room)),
      facets_(cell_of(Vec2(room.size) * room_texels)) {
    constexpr Vec2 off_the_wall{0, 0.9F};
    constexpr float wavers = 0.14F;
    steady_.fill({{}, Grid<float>(facets_.size())});
    facets_.each([&](Cell texel) { facets_[texel] = facet_at(centre_of(texel) / room_texels); });
    for (const Prop& prop : room.props) {
        const PropKind& kind = room.prop_kinds[prop.kind];
        const PropLight& light = kind.light;
        if (light.radius <= 0) continue;
        const Vec2 place = kind.hung ? prop.at + off_the_wall : prop.at;
        const Rgb colour = light.colour * light.power;
        add_steady(pool_at(place, light.radius), colour);
        if (light.flame <= 0) continue;
        flames_.push_back(
            {pool_at(place, light.radius * 0.4F), colour * wavers, place.x + place.y});
    }
    for (const Id<Floor> floor : room.floors.ids()) {
        if (room.floors[floor].glow != Rgb(0)) add_glow_of(room, floor);
    }
}

// Walls are drawn with worn corners and shadows are cast by square ones, so what is near a wall
// takes its light from a little further out.
RoomLight::Facet RoomLight::facet_at(Vec2 place) const {
    constexpr float clearance = 0.4F;
    const DepthField& wall = relief_->wall;
    if (const float top = relief_->top.at(place); top > 0) {
        const bool is_island = relief_->islands.nearest(cell_of(place)) != 0;
        return {place + Vec2(0, wall_height / 2), is_island ? 0.5F : 0.7F * smooth(1.3F, 0, top),
                true};
    }
    const float rise = wall.run(place, 1, wall_height);
    const Vec2 foot = place + Vec2(0, rise);
    const float too_near = wall.at(foot) + clearance;
    return {too_near > 0 ? foot - too_near * wall.slope(foot) : foot,
            1 - 0.2F * rise / wall_height};
}

LightMask RoomLight::pool_at(Vec2 place, float radius) const {
    const LightMask flat = pool_of_light(shading_, no_gates, place, radius);
    const Cell climb{0, floor_to_int(wall_height * room_texels)};
    const Cell first = facets_.clamped(flat.corner - climb);
    const Cell last = facets_.clamped(flat.corner + flat.strength.size());
    LightMask mask{first, Grid<float>(last - first + 1)};
    facets_.each_between(first, last, [&](Cell texel) {
        const Facet& facet = facets_[texel];
        const float strength =
            facet.is_top
                ? squared(smooth(radius, 0, glm::distance(facet.lit_from, place)))
                : flat.strength.nearest(cell_of(facet.lit_from * room_texels) - flat.corner);
        mask.strength[texel - first] = facet.share * strength;
    });
    return mask;
}

void RoomLight::add_steady(const LightMask& mask, Rgb colour) {
    facets_.each_between(mask.corner, mask.corner + mask.strength.size() - 1, [&](Cell texel) {
        const Rgb light = colour * mask.strength[texel - mask.corner];
        steady_[0].strength[texel] += light.r;
        steady_[1].strength[texel] += light.g;
        steady_[2].strength[texel] += light.b;
    });
}

void RoomLight::add_glow_of(const Room& room, Id<Floor> floor) {
    constexpr int spill = 2; // tiles
    const auto glows = [&](Cell tile) {
        return room.ground[tile] == floor && room.walls[tile] == 0;
    };
    Cell first = room.size;
    Cell last{-1, -1};
    room.ground.each([&](Cell tile) {
        if (!glows(tile)) return;
        first = glm::min(first, tile - spill);
        last = glm::max(last, tile + spill);
    });
    if (last.x < 0) return;
    LightMask mask{cell_of(Vec2(first) * room_texels),
                   Grid<float>(cell_of(Vec2(last - first + 1) * room_texels))};
    mask.strength.each([&](Cell texel) {
        const Cell tile = cell_of(centre_of(mask.corner + texel) / room_texels);
        mask.strength[texel] = room.ground.contains(tile) && glows(tile) ? 1 : 0;
    });
    for (const Cell way : {Cell(3, 0), Cell(0, 3), Cell(1, 0), Cell(0, 1)}) {
        blur_along(mask.strength, way);
    }
    add_steady(mask, room.floors[floor].glow);
}

} // namespace gloam::possess
