#include "games/curse/screen/free_walls_painter.hpp"

#include "games/curse/screen/props_painter.hpp"
#include "games/curse/screen/roof_picture.hpp"
#include "games/curse/screen/wall_pieces.hpp"

namespace gloam::curse {

FreeWallsPainter::FreeWallsPainter(const Land& land) : land_(&land), wall_opacity_(land.size, 1) {
    std::ranges::transform(land.wall_styles, std::back_inserter(builds_), wall_build);
    for (std::size_t i = 0; i < land.gates.size(); ++i) {
        const auto has_it = [&](const Building& one) { return is_front_door(land.gates[i], one); };
        if (land.gates[i].is_door && std::ranges::none_of(land.buildings, has_it))
            loose_doors_.emplace_back(i);
    }
}

void FreeWallsPainter::queue(Shot& shot) {
    // A cap overhangs its tile.
    const Rect near = Rect{shot.visible.min, shot.visible.max + Vec2(0, wall_height)}.grown(0.5F);
    land_->walls.each_in(near, [&](Cell cell) {
        if (!is_wall(*land_, cell) || land_->rooms[cell] != outdoors) return;
        const Rect drawn = Rect::at(Vec2(cell) - Vec2(0, wall_height), {1, wall_height + 1});
        float& opacity = wall_opacity_[cell];
        // A mass hides a whole strip of ground, so more of it gives way.
        const float margin = builds_[land_->walls[cell] - 1] == WallBuild::massive ? 1.7F : 0.5F;
        shot.fade(opacity, shot.is_in_the_way(drawn.grown(margin), drawn.max.y - 1));
        shot.upright.add(drawn.max.y,
                         [this, &shot, cell, opacity] { draw_free_wall(shot, cell, opacity); });
    });
    for (const GateId door : loose_doors_) {
        const Vec2 foot = foot_of(land_->gates[door]);
        if (!near.grown(1).contains(foot) || !is_unroofed(shot, foot)) continue;
        shot.upright.add(foot.y, [&shot, door] {
            draw_door(shot, door, shot.view.terrain.open[door] ? 0.3F : 1);
        });
    }
}

void FreeWallsPainter::draw_free_wall(Shot& shot, Cell cell, float opacity) const {
    switch (builds_[land_->walls[cell] - 1]) {
    case WallBuild::plain: draw_plain_wall(shot, cell, opacity); break;
    case WallBuild::massive: draw_massive_wall(shot, cell, opacity); break;
    case WallBuild::broken: draw_wall_piece(shot, broken_art(*land_, cell), foot_of(cell), opacity);
    }
}

// Where a mass is seen through, its dark footing shows where she can't walk.
void FreeWallsPainter::draw_massive_wall(Shot& shot, Cell cell, float opacity) const {
    constexpr float all_but_solid = 0.98F;
    const Vec2 foot = foot_of(cell);
    const Sprite& cap = shot.sprite(cap_art(*land_, cell));
    const float over_it = wall_opacity_.nearest(cell + Cell(0, wall_height));
    if (std::min(opacity, over_it) < all_but_solid)
        draw_aloft(shot, cap, foot, centre_of(cell), opaque(white * 0.55F));
    if (!is_one_mass(*land_, cell, cell + Cell(0, 1)))
        draw_wall_piece(shot, side_art(*land_, cell), foot, opacity);
    draw_aloft(shot, cap, foot - Vec2(0, wall_height), centre_of(cell), faded(white, opacity));
}

void FreeWallsPainter::draw_plain_wall(Shot& shot, Cell cell, float opacity) const {
    constexpr float line = 0.045F;
    const Vec2 foot = foot_of(cell);
    const bool shows_face = !is_wall(*land_, cell + Cell(0, 1));
    if (shows_face) draw_wall_piece(shot, face_art(*land_, cell, "face"), foot, opacity);
    const Vec2 top = foot - Vec2(0, wall_height);
    draw_aloft(shot, shot.sprite(wall_art(*land_, cell, "top")), top, centre_of(cell),
               faded(white, opacity));

    const Rect block{top - Vec2(0, 1), {foot.x + 1, shows_face ? foot.y : top.y}};
    const auto outline = [&](Cell way, const Rect& edge) {
        if (!is_wall(*land_, cell + way)) shot.stage.canvas.fill(edge, faded(ink, 0.85F * opacity));
    };
    outline({-1, 0}, {block.min, {block.min.x + line, block.max.y}});
    outline({1, 0}, {{block.max.x - line, block.min.y}, block.max});
    outline({0, -1}, {block.min, {block.max.x, block.min.y + line}});
    outline({0, 1}, {{block.min.x, block.max.y - line}, block.max});
}

} // namespace gloam::curse
