#include "games/curse/screen/wall_pieces.hpp"

namespace gloam::curse {

Vec2 foot_of(Cell wall) { return wall + Cell(0, 1); }
Vec2 foot_of(const Gate& door) { return door.shape.box.centre() + Vec2(0, 0.5F); }

bool is_front_door(const Gate& gate, const Building& building) {
    const Vec2 centre = gate.shape.box.centre();
    return gate.is_door && building.area.contains(centre) &&
           cell_of(centre).y == static_cast<int>(building.area.max.y) - 1;
}

void draw_wall_piece(Shot& shot, std::string_view art, Vec2 foot, float opacity) {
    shot.stage.canvas.draw_shaded(
        shot.sprite(art), {.at = foot, .tint = faded(white, opacity)}, {1, 2}, [&](Vec2 offset) {
            const Vec2 ground = foot + Vec2(offset.x / art_pixels_a_tile, 0.3F);
            return shot.tint(shot.light.at(ground), ground, -offset.y / art_pixels_a_tile);
        });
}

void draw_aloft(Shot& shot, const Sprite& sprite, Vec2 at, Vec2 ground, Rgba tint, Cell cuts) {
    constexpr Rgb moonlight = rgb(0x98a6d0);
    const Rgb light = shot.light.unlit(moonlight) * shot.brightness_at(ground);
    shot.stage.canvas.draw_shaded(sprite, {.at = at, .tint = tint}, cuts, [&](Vec2 offset) {
        return opaque(shot.light.tint(light, at + offset / art_pixels_a_tile));
    });
}

void draw_door(Shot& shot, GateId door, float opacity) {
    draw_wall_piece(shot,
                    shot.view.terrain.open[door] ? "curse/art/walls/door_open"
                                                 : "curse/art/walls/door_shut",
                    foot_of(shot.setup.land.gates[door]), opacity);
}

} // namespace gloam::curse
