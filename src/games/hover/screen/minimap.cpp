#include "games/hover/screen/minimap.hpp"

#include <fmt/core.h>

namespace gloam::hover {
namespace {

Rgb plan_floor(const Arena& arena, Cell tile) {
    constexpr Rgb floor = rgb(0x161a3c);
    constexpr Rgb other_floor = rgb(0x242a58);
    return arena.ground.nearest(tile) == arena.ground.nearest({}) ? floor : other_floor;
}

// Walls are dark within a bright edge, as on the arena.
Rgb plan_colour(const Arena& arena, Vec2 point, float edge) {
    const Cell tile = cell_of(point);
    if (const std::size_t wall = arena.walls.nearest(tile); wall > 0) {
        const bool is_inside = std::ranges::all_of(
            std::array<Vec2, 4>{{{edge, 0}, {-edge, 0}, {0, edge}, {0, -edge}}},
            [&](Vec2 step) { return arena.walls.nearest(cell_of(point + step)) > 0; });
        return glm::mix(neon::trim, arena.wall_trims.at(wall - 1), 0.4F) *
               (is_inside ? 0.4F : 0.8F);
    }
    Rgb colour = plan_floor(arena, tile);
    arena.obstacles.each_near({point, point}, [&](std::size_t index) {
        if (arena.obstacles.all()[index].shape.gap_to(point).distance > 0) return;
        colour = (arena.kicks[index] > 0 ? neon::pink : neon::trim) * 0.65F;
    });
    return colour;
}

// Its longer side is that many pixels. It is plainer than the arena, so that craft stand out.
Image paint_plan(const Arena& arena, int pixels) {
    constexpr std::array<Vec2, 4> samples{{{0.4F, 0.1F}, {0.9F, 0.4F}, {0.6F, 0.9F}, {0.1F, 0.6F}}};
    const Vec2 tiles = arena.size;
    const float tiles_a_pixel = std::max(tiles.x, tiles.y) / static_cast<float>(pixels);
    Image plan(glm::max(Cell(tiles / tiles_a_pixel), 1));
    plan.each([&](Cell pixel) {
        Rgb sum{};
        for (const Vec2 sample : samples) {
            const Vec2 point = glm::min((Vec2(pixel) + sample) * tiles_a_pixel, tiles - 0.01F);
            sum += plan_colour(arena, point, std::max(0.25F, tiles_a_pixel));
        }
        plan[pixel] = to_pixel(opaque(sum / static_cast<float>(samples.size())));
    });
    return plan;
}

} // namespace

Minimap::Minimap(const Setup& setup)
    : setup_(&setup),
      picture_name_(fmt::format("minimap {}", std::hash<std::string>()(setup.arena.map_text))) {}

Rect Minimap::draw(Stage& stage, const HudFrame& frame, const View& view, std::optional<Seat> own,
                   const Rect& seen) const {
    constexpr Vec2 largest{148, 111};
    constexpr float border = 7;
    constexpr std::size_t flames_a_dot = 2;
    const Vec2 corner = frame.at({1, 0});
    const HudPiece piece = frame.piece(corner);
    const Vec2 tiles = setup_->arena.size;
    const float unit = std::min(largest.x / tiles.x, largest.y / tiles.y);
    const Vec2 size = tiles * unit;
    const float inset = HudFrame::margin + border;
    const Rect map = Rect::at(corner + Vec2(-inset - size.x, inset), size);
    const auto on_map = [&](Vec2 place) { return map.nearest(map.min + place * unit); };

    draw_plate(stage, map.grown(border));
    const Sprite& plan = stage.art.painted(picture_name_, [&] {
        const float density = stage.art.density();
        const auto pixels = static_cast<int>(std::max(size.x, size.y) * density);
        return Picture{paint_plan(setup_->arena, pixels), {}, density};
    });
    stage.canvas.draw(plan, {.at = map.min, .tint = faded(white, 0.9F)});
    stage.canvas.fill({on_map(seen.min), on_map(seen.max)}, faded(neon::text, 0.09F));
    for (const Flame& flame : *view.flames) {
        const auto count = static_cast<std::size_t>(flame.since / ticks(setup_->rules.flame.every));
        if (count % flames_a_dot == 0)
            stage.canvas.fill(Rect::around(on_map(flame.at), {2, 2}), faded(neon::amber, 0.8F));
    }
    for (const Rocket& rocket : view.rockets) {
        const Vec2 at = on_map(rocket.at(view.now(), setup_->rules.rocket));
        stage.canvas.fill(Rect::around(at, {3, 3}), opaque(white));
    }
    for (const Craft& craft : view.craft) {
        if (craft.has_left) continue;
        draw_emblem(stage, "pointer", craft.seat == own ? 0.65F : 0.5F,
                    {.at = on_map(craft.motion.at),
                     .angle = craft.motion.facing,
                     .tint = opaque(colour_of(*setup_, craft.seat))});
    }
    if (own) {
        stage.canvas.ring({on_map(view.craft[*own].motion.at), {9.5F, 9.5F}, 1, 2}, opaque(white),
                          Blend::normal);
    }
    return frame.on_screen(map.grown(border), corner);
}

} // namespace gloam::hover
