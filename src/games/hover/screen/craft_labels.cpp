#include "games/hover/screen/craft_labels.hpp"

#include "ui/theme.hpp"

#include <fmt/core.h>

#include <ranges>

namespace gloam::hover {
namespace {

// A pip for each step, or one and a number where they would be too many to count.
void draw_streak_pips(Shot& shot, int streak, Vec2 at, float size) {
    constexpr int most_pips = 5;
    const float pitch = 10 * size;
    const int pips = streak > most_pips ? 1 : streak;
    at.x -= pitch * (streak > most_pips ? 1 : static_cast<float>(pips - 1) / 2);
    for (int i = 0; i < pips; ++i, at.x += pitch) {
        shot.stage.canvas.draw(shot.effect("pip"), {.at = at, .scale = Vec2(0.75F * size)});
    }
    if (streak <= most_pips) return;
    shot.stage.text.draw(fmt::format("×{}", streak), at - Vec2(pitch / 3, 0),
                         {.size = 15 * size, .colour = opaque(theme::gold), .align = Align::left});
}

void draw_floating_points(Stage& stage, const FloatingPoints& points, Vec2 at, float size) {
    const float part = points.age / FloatingPoints::lasts;
    const bool gained = points.points > 0;
    stage.text.draw(fmt::format("{}{}", gained ? "+" : "−", std::abs(points.points)),
                    at - Vec2(0, 26 * size * (1 - squared(1 - part))),
                    {.size = (gained ? 28 : 23) * size,
                     .colour = faded(gained ? theme::gold : rgb(0xff7a78), smooth(1, 0.7F, part))});
}

} // namespace

void draw_craft_labels(Shot& shot, const Fleet& fleet, std::span<const FloatingPoints> points) {
    constexpr float clear_of_hull = 1.25F; // tiles
    constexpr float longest_name = 110;
    const Projection seen = shot.pane.camera.projection();
    const float size = (seen.unit < 28 ? 0.85F : 1) * shot.display().interface_size;
    int most_points = 1;
    for (const Craft& craft : shot.view.craft) {
        if (!craft.has_left) most_points = std::max(most_points, craft.points);
    }
    for (const Craft& craft : shot.view.craft) {
        const Vec2 place = fleet.motion_of(craft.seat, shot.now).at + hover_lift;
        if (craft.has_left || !shot.shows(place, 3)) continue;
        Vec2 above = seen.to_screen(place - Vec2(0, clear_of_hull));
        Vec2 below = seen.to_screen(place + Vec2(0, clear_of_hull));
        if (shot.pane.viewer == craft.seat) {
            // Her ring may be lost in a brawl or behind a prop, but this is over everything.
            shot.stage.canvas.draw(shot.effect("own_mark"), {.at = below, .scale = Vec2(size)});
        } else {
            const Rgb colour = glm::mix(colour_of(shot.setup, craft.seat), white, 0.55F);
            shot.stage.text.draw(
                shot.setup.seats.at(craft.seat).name, below,
                {.size = 14 * size, .colour = opaque(colour), .widest = longest_name});
        }
        below.y += 14 * size;
        draw_streak_pips(shot, craft.streak, below, size);
        if (craft.points == most_points) {
            shot.stage.glow(above, Vec2(24 * size), faded(theme::gold, 0.5F));
            shot.stage.canvas.draw(shot.effect("crown"), {.at = above, .scale = Vec2(0.7F * size)});
            above.y -= 16 * size;
        }
        for (const FloatingPoints& one : points | std::views::reverse) {
            if (one.craft != craft.seat) continue;
            draw_floating_points(shot.stage, one, above - Vec2(0, 6 * size), size);
            above.y -= 24 * size;
        }
    }
}

} // namespace gloam::hover
