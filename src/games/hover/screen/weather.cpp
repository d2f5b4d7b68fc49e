#include "games/hover/screen/weather.hpp"

#include "core/random.hpp"
#include "stage/scenery.hpp"

namespace gloam::hover {
namespace {

// Visits each drop with where it lands, and how far it is through its life of `period` seconds.
void each_drop(const Shot& shot, float amount, float period, const auto& visit) {
    constexpr float patch = 3; // tiles
    constexpr float most_in_patch = 7;
    const float count = most_in_patch * amount * detail_at(shot.display().quality).weather;
    if (count <= 0) return;
    const Cell first = cell_of((shot.visible.min - 1.0F) / patch);
    const Cell last = cell_of((shot.visible.max + Vec2(1, 3)) / patch);
    for (Cell cell = first; cell.y <= last.y; ++cell.y) {
        for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
            Random phases = random_at(cell);
            for (int left = static_cast<int>(count + phases.unit()); left > 0; --left) {
                const float lives = shot.time / period + phases.unit();
                Random random(phases.next(), static_cast<std::uint64_t>(lives));
                visit(random.in_rect(Rect::at(Vec2(cell) * patch, Vec2(patch))), glm::fract(lives));
            }
        }
    }
}

void draw_rain(Shot& shot) {
    constexpr Rgb water = rgb(0xb4ccff);
    constexpr Vec2 fall{-0.9F, 4.5F};
    constexpr float lands = 0.4F;
    const Sprite& streak = shot.effect("streak");
    const Sprite& ripple = shot.effect("splash");
    each_drop(shot, shot.setup.arena.sky.rain, 0.8F, [&](Vec2 place, float part) {
        if (part < lands) {
            shot.stage.canvas.draw(streak, {.at = place - fall * (1 - part / lands),
                                            .scale = {1.3F, 0.45F},
                                            .angle = angle_of(fall),
                                            .tint = faded(water, 0.4F * smooth(0, 0.15F, part)),
                                            .blend = Blend::add});
            return;
        }
        const float spread = (part - lands) / (1 - lands);
        shot.stage.canvas.draw(ripple, {.at = place,
                                        .scale = Vec2(0.3F + 1.1F * spread),
                                        .tint = faded(water, 0.45F * (1 - spread)),
                                        .blend = Blend::add});
    });
}

void draw_snow(Shot& shot) {
    constexpr Vec2 fall{1.2F, 3};
    const Sprite& flake = shot.stage.art.blot();
    each_drop(shot, shot.setup.arena.sky.snow, 4, [&](Vec2 place, float part) {
        const Vec2 sway{0.3F * std::sin(9 * part + 5 * place.x), 0};
        const float size = 0.13F + 0.13F * glm::fract(7 * place.y);
        shot.stage.canvas.stretch(flake, Rect::around(place + sway - fall * (1 - part), Vec2(size)),
                                  faded(white, 0.6F * std::sin(pi * part)), Blend::add);
    });
}

} // namespace

void draw_weather(Shot& shot) {
    // From far off it would only be noise.
    constexpr float smallest_tile = 14;
    if (shot.pane.camera.projection().unit < smallest_tile) return;
    draw_rain(shot);
    draw_snow(shot);
}

} // namespace gloam::hover
