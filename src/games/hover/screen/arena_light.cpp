#include "games/hover/screen/arena_light.hpp"

namespace gloam::hover {
namespace {

constexpr float light_texels = LightMask::texels_a_tile;

// All that is solid casts a shadow, but for what shines.
Obstacles shading_obstacles(const Arena& arena) {
    std::vector<Obstacle> shading;
    for (const Obstacle& obstacle : arena.obstacles.all()) {
        const bool shines = std::ranges::any_of(arena.props, [&](const Prop& prop) {
            return within(prop.at, obstacle.shape.box.centre(), 0.01F) &&
                   arena.prop_kinds[prop.kind].light.radius > 0;
        });
        if (!shines) shading.push_back({obstacle.shape, true});
    }
    return {arena.size, std::move(shading)};
}

// Where many lamps meet, their light levels off and keeps its hue, so that no floor outshines a
// craft.
void level_off(Grid<Rgba>& grid) {
    constexpr float brightest = 1.7F;
    for (Rgba& light : grid.cells()) {
        const float strongest = std::max({light.r, light.g, light.b});
        light = faded(Rgb(light) / (1 + strongest / brightest), light.a);
    }
}

void each_texel(LightPatch& patch, const Rect& area, const auto& visit) {
    patch.shed.each_in(
        Rect{area.min * light_texels, area.max * light_texels}.moved(-Vec2(patch.corner)),
        [&](Cell texel) { visit(texel, centre_of(patch.corner + texel) / light_texels); });
}

// A wet street draws a light's image out into a long streak toward the eye.
void add_streak(LightPatch& patch, Vec2 foot, const PropLight& light, float lift) {
    const float height = light.height + lift;
    const Vec2 middle = foot + Vec2(0, 0.5F + 0.9F * height);
    const Vec2 radii{0.6F + 0.13F * light.radius, 1.4F + 0.2F * light.radius + 0.6F * height};
    const Rgba colour = faded(hue_of(light.colour), 0);
    each_texel(patch, {middle - radii, middle + radii}, [&](Cell texel, Vec2 place) {
        patch.gleam[texel] +=
            colour * 0.7F * squared(smooth(1, 0, glm::length((place - middle) / radii)));
    });
}

} // namespace

std::size_t wall_on(const Arena& arena, Cell tile) {
    const std::size_t nearest = arena.walls.nearest(tile);
    return nearest != 0 || arena.walls.contains(tile) || arena.wall_styles.empty() ? nearest : 1;
}

float lift_of(const Arena& arena, const Prop& prop) {
    return wall_on(arena, cell_of(prop.at)) != 0 ? wall_face_height : 0;
}

Rgb hue_of(Rgb light) { return light / std::max({light.r, light.g, light.b, 0.01F}); }

ArenaLight::ArenaLight(const Arena& arena) : arena_(&arena), shading_(shading_obstacles(arena)) {
    for (const Prop& prop : arena.props) {
        const PropLight& light = arena.prop_kinds[prop.kind].light;
        if (light.radius > 0) lamps_.push_back({prop.at, light, lift_of(arena, prop)});
    }
}

const LightMask& ArenaLight::mask_of(Lamp& lamp) {
    if (!lamp.mask) lamp.mask = pool_of_light(shading_, no_gates, lamp.at, lamp.light.radius);
    return *lamp.mask;
}

Rgb ArenaLight::at(Vec2 place) {
    Rgb sum{};
    for (Lamp& lamp : lamps_) {
        if (!within(place, lamp.at, lamp.light.radius)) continue;
        const LightMask& mask = mask_of(lamp);
        sum +=
            lamp.light.colour * mask.strength.nearest(cell_of(place * light_texels) - mask.corner);
    }
    return sum;
}

LightPatch ArenaLight::over(const Rect& area) {
    constexpr float longest_streak = 10; // tiles
    const Cell size = cell_of(area.size() * light_texels) + 1;
    LightPatch patch{cell_of(area.min * light_texels), Grid<Rgba>(size), Grid<Rgba>(size)};
    add_walls(patch, area);
    for (Lamp& lamp : lamps_) {
        if (area.grown(longest_streak).contains(lamp.at) && lamp.light.height > 0)
            add_streak(patch, lamp.at, lamp.light, lamp.lift);
        if (!area.grown(lamp.light.radius).contains(lamp.at)) continue;
        const LightMask& mask = mask_of(lamp);
        const Cell first = mask.corner - patch.corner;
        const Rgba colour = faded(lamp.light.colour, 0);
        patch.shed.each_between(first, first + mask.strength.size() - 1, [&](Cell texel) {
            patch.shed[texel] += colour * mask.strength[texel - first];
        });
    }
    level_off(patch.shed);
    level_off(patch.gleam);
    return patch;
}

// A wall shades the floor at its foot, and its neon lights what lies a little further out. Each
// texel keeps the most that any tile gives it, so that a long wall is no brighter than a short one.
void ArenaLight::add_walls(LightPatch& patch, const Rect& area) const {
    constexpr float reach = 2.6F;
    const Cell first = cell_of(area.min - reach);
    const Cell last = cell_of(area.max + reach);
    for (Cell tile = first; tile.y <= last.y; ++tile.y) {
        for (tile.x = first.x; tile.x <= last.x; ++tile.x) {
            const std::size_t style = wall_on(*arena_, tile);
            const auto is_open = [&](Cell way) { return wall_on(*arena_, tile + way) == 0; };
            if (style == 0 ||
                !(is_open({0, 1}) || is_open({0, -1}) || is_open({1, 0}) || is_open({-1, 0})))
                continue;
            const Rgb trim = arena_->wall_trims[style - 1];
            const Rect foot = Rect::at(tile, {1, 1});
            const float mirrors = is_open({0, 1}) ? 0.36F : 0;
            each_texel(patch, foot.grown(reach), [&](Cell texel, Vec2 place) {
                const Vec2 out = place - foot.nearest(place);
                const float distance = glm::length(out);
                const Rgba shed = faded(trim * 0.55F * squared(smooth(reach, 0, distance)),
                                        0.6F * smooth(0.5F, 0, distance));
                patch.shed[texel] = glm::max(patch.shed[texel], shed);
                const float image = smooth(0.25F, wall_face_height, out.y) *
                                    squared(smooth(reach, 0.3F, out.y)) *
                                    smooth(0.3F, 0, std::abs(out.x));
                patch.gleam[texel] = glm::max(patch.gleam[texel], faded(trim * mirrors * image, 0));
            });
        }
    }
}

} // namespace gloam::hover
