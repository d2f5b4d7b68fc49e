#include "games/possess/screen/hud_bearings.hpp"

#include "games/possess/screen/portrait.hpp"

namespace gloam::possess {
namespace {

void draw_bearing(Stage& stage, const Figure& figure, Vec2 place) {
    constexpr Rect clear_of_hud{{36, 142}, {1244, 582}};
    constexpr float medal_scale = 0.42F;
    constexpr float to_arrow = 25;
    const Vec2 at = clear_of_hud.nearest(place);
    const Vec2 way = unit_or(place - at, {1, 0});
    const Rgba tint = faded(white, figure.spent ? 0.55F : 0.9F);
    stage.canvas.draw(
        stage.art.sprite("common/art/arrow"),
        {.at = at + way * to_arrow, .scale = Vec2(0.8F), .angle = angle_of(way), .tint = tint});
    draw_icon(stage, "possess/art/hud/medal", at, medal_scale, tint);
    draw_portrait(stage, {figure.kind, figure.decay, false}, at, face_radius * medal_scale, tint);
}

} // namespace

void draw_bearings(Stage& stage, const View& view, const Projection& seen) {
    constexpr std::size_t most = 4;
    constexpr Vec2 to_chest{0, -0.5F};
    std::vector<const Figure*> beyond;
    for (const Figure& figure : view.figures) {
        if (!figure.is_her && !figure.vanished &&
            !whole_screen.contains(seen.to_screen(figure.at + to_chest)))
            beyond.push_back(&figure);
    }
    std::ranges::sort(beyond, {}, [&](const Figure* figure) {
        return length_squared(figure->at - view.her().at);
    });
    beyond.resize(std::min(beyond.size(), most));
    for (const Figure* figure : beyond)
        draw_bearing(stage, *figure, seen.to_screen(figure->at + to_chest));
}

} // namespace gloam::possess
