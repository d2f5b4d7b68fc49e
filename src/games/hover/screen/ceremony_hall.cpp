#include "games/hover/screen/ceremony_hall.hpp"

#include "games/hover/screen/ceremony_script.hpp"
#include "games/hover/screen/craft_art.hpp"
#include "games/hover/screen/hud_style.hpp"
#include "stage/mottle.hpp"

namespace gloam::hover {
namespace {

constexpr float hall_horizon = 300; // below its top
constexpr std::array festive_colours{neon::pink, neon::cyan, neon::gold, neon::volt, neon::violet};

Rgb festive_colour(int index) {
    return festive_colours.at(static_cast<std::size_t>(index) % festive_colours.size());
}

// The towers are lower toward the middle, where things are shown.
void draw_skyline(Stage& stage, const Rect& hall) {
    constexpr int towers = 26;
    constexpr Cell window_pitch{9, 12};
    const float pitch = hall.size().x / towers;
    for (int i = 0; i < towers; ++i) {
        const float x = hall.min.x + pitch * static_cast<float>(i);
        const float outward = std::abs(x + pitch / 2 - hall.centre().x) / (hall.size().x / 2);
        const float height = (20 + 190 * squared(outward)) * (0.45F + 0.55F * speckle({i, 3}));
        const Rect tower =
            Rect::at({x + 1, hall.min.y + hall_horizon - height}, {pitch - 2, height});
        stage.canvas.fill(tower, opaque(rgb(0x0d0f28)), opaque(rgb(0x1c1440)));
        stage.canvas.fill(Rect::at(tower.min, {pitch - 2, 1}), faded(festive_colour(i), 0.5F));
        const Cell windows = Cell(tower.size() - 6.0F) / window_pitch;
        for (int n = 0; n < windows.x * windows.y; ++n) {
            if (speckle({i, n + 10}) > 0.3F) continue;
            const Vec2 offset = Cell(n % windows.x, n / windows.x) * window_pitch + Cell(5, 7);
            stage.canvas.fill(Rect::at(glm::round(tower.min + offset), {4, 5}),
                              faded(n % 4 == 0 ? neon::cyan : neon::amber, 0.45F));
        }
    }
}

void draw_floor_lines(Stage& stage, const Rect& floor, Seconds time) {
    constexpr int lines_a_side = 14;
    constexpr int lines_across = 9;
    const float middle = floor.centre().x;
    for (int i = -lines_a_side; i <= lines_a_side; ++i) {
        const auto side = static_cast<float>(i);
        stage.canvas.ribbon(
            std::array{Knot{{middle + side * 42, floor.min.y}, 1.5F, faded(neon::pink, 0.35F)},
                       Knot{{middle + side * 170, floor.max.y}, 2.5F, faded(neon::cyan, 0.3F)}});
    }
    const float drift = glm::fract(time.count() / 3);
    for (int i = 0; i < lines_across; ++i) {
        const float nearness = squared((static_cast<float>(i) + drift) / lines_across);
        const float y = std::lerp(floor.min.y, floor.max.y, nearness);
        const Rgba colour = faded(glm::mix(neon::pink, neon::cyan, nearness), 0.3F);
        stage.canvas.ribbon(
            std::array{Knot{{floor.min.x, y}, 1.5F, colour}, Knot{{floor.max.x, y}, 1.5F, colour}});
    }
}

void draw_beam(Stage& stage, Vec2 from, Vec2 toward, Rgba colour) {
    constexpr float art_length = 240;
    const float stretch = 1.45F * glm::distance(from, toward) / art_length;
    draw_emblem(stage, "beam", 1,
                {.at = from,
                 .scale = Vec2(stretch * 0.9F, stretch),
                 .angle = angle_of(toward - from) - pi / 2,
                 .tint = colour,
                 .blend = Blend::add});
}

// `foot` is the middle of its front edge on the floor.
void draw_step(Stage& stage, const Setup& setup, const Standing& standing, Vec2 foot, float width,
               Seconds time) {
    const bool has_won = standing.rank == 1;
    const float height = (has_won ? 104.0F : 90.0F - 8.0F * static_cast<float>(standing.rank)) *
                         (0.5F + 0.5F * popped(time / Seconds{0.5F}));
    const Rect block = Rect::at(foot - Vec2(width / 2, height), {width, height});
    const Rgb colour = colour_of(setup, standing.seat);
    const Rgb edge = has_won ? neon::gold : colour;
    const Vec2 face{foot.x, block.min.y + 22};
    stage.glow(foot, {width, 26}, faded(edge, 0.5F));
    const Sprite& sprite = stage.art.sprite("hover/art/hud/podium");
    Sprite upper_part = sprite;
    upper_part.uv.max.y = std::lerp(sprite.uv.min.y, sprite.uv.max.y, height / sprite.box.size().y);
    stage.canvas.stretch(upper_part, block, opaque(white));
    stage.canvas.fill(Rect::around(face, {width - 8, 3}), opaque(edge));
    stage.glow(face, {width * 0.7F, 16}, faded(edge, 0.5F));
    stage.text.draw(std::to_string(standing.rank), {foot.x, (face.y + foot.y) / 2 + 1},
                    neon::letters(has_won ? 50 : 30, edge));

    const float length = has_won ? 124 : 92;
    const Vec2 at{foot.x,
                  block.min.y - length * 0.24F + 3 * std::sin(time.count() * 2.5F + foot.x)};
    const float turning = has_won ? 0.35F * std::sin(time.count() * 1.3F) : 0;
    draw_craft(stage, setup.liveries, setup.seats[standing.seat].livery, at, length,
               -pi / 5 + turning, time.count());
    if (has_won) draw_icon(stage, "common/art/crown", at - Vec2(0, 68), 1.9F);
}

} // namespace

void draw_hall(Stage& stage, const Rect& hall, Seconds time) {
    const float horizon = hall.min.y + hall_horizon;
    const Rect floor{{hall.min.x, horizon}, hall.max};
    stage.canvas.fill({hall.min, {hall.max.x, horizon}}, opaque(neon::dark), opaque(rgb(0x3a1c62)));
    draw_skyline(stage, hall);
    stage.canvas.fill(floor, opaque(rgb(0x22164a)), opaque(neon::dark));
    draw_floor_lines(stage, floor, time);
    stage.glow({hall.centre().x, horizon}, {hall.size().x * 0.7F, 44}, faded(neon::pink, 0.4F));
}

void draw_rays(Stage& stage, Vec2 centre, float length, Rgb colour, Seconds time) {
    constexpr int rays = 12;
    for (int i = 0; i < rays; ++i) {
        const float angle = full_turn * static_cast<float>(i) / rays + 0.3F * time.count();
        stage.canvas.ribbon(
            std::array{Knot{centre, 2, faded(colour, 0.9F)},
                       Knot{centre + heading(angle) * length * 0.5F, 15, faded(colour, 0.45F)},
                       Knot{centre + heading(angle) * length, 28, faded(colour, 0)}});
    }
    stage.glow(centre, Vec2(length), faded(colour, 0.45F));
}

void draw_searchlights(Stage& stage, const Rect& hall, Seconds time) {
    stage.canvas.fill(hall, faded(neon::dark, 0.5F * smooth(0, 0.4F, time.count())));
    for (const float side : {-1.0F, 1.0F}) {
        const float sweep = std::cos(time.count() * 5 + side) * side;
        draw_beam(stage, {hall.centre().x + side * 300, hall.min.y - 20},
                  {hall.centre().x + sweep * 420, hall.max.y - 130},
                  faded(side < 0 ? neon::cyan : neon::pink, 0.7F));
    }
}

void draw_podium(Stage& stage, const Setup& setup, std::span<const Standing> order,
                 const Rect& area, Seconds time) {
    constexpr std::size_t usual_steps = 3;
    std::vector<Seat> winners;
    std::vector<Standing> steps;
    for (const Standing& one : order) {
        if (one.has_left || (one.rank > 1 && steps.size() >= usual_steps)) break;
        if (one.rank == 1) winners.push_back(one.seat);
        steps.push_back(one);
    }
    if (winners.size() == 1 && steps.size() > 1) std::swap(steps[0], steps[1]);

    const Vec2 foot{area.centre().x, area.min.y + 318};
    const auto count = static_cast<float>(steps.size());
    const float width = std::min(160.0F, area.size().x / std::max(count, 1.0F));
    const auto foot_of = [&](std::size_t step) {
        return foot + Vec2((static_cast<float>(step) - (count - 1) / 2) * width, 0);
    };
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (steps[i].rank == 1) draw_rays(stage, foot_of(i) - Vec2(0, 135), 190, neon::gold, time);
    }
    for (const float side : {-1.0F, 1.0F}) {
        draw_beam(stage, {foot.x + side * 430, area.min.y - 40},
                  foot + Vec2(side * 30 * std::sin(time.count()), -110),
                  faded(side < 0 ? neon::cyan : neon::pink, 0.5F));
    }
    for (std::size_t i = 0; i < steps.size(); ++i)
        draw_step(stage, setup, steps[i], foot_of(i), width, time);
    stage.text.draw(verdict(setup, winners), {foot.x, area.min.y + 36},
                    theme::no_wider(neon::letters(52, neon::gold), area.size().x));
}

// It falls without end, and fades before it reaches the row of craft.
void draw_confetti(Stage& stage, const Rect& hall, Seconds time) {
    constexpr int pieces = 130;
    constexpr float drop = 400;
    for (int i = 0; i < pieces; ++i) {
        const auto chance = [i](int which) { return speckle({i, which}); };
        const float fallen = time.count() * (0.22F + 0.2F * chance(0)) - 0.9F * chance(1) +
                             0.3F * smooth(-0.3F, 0.4F, time.count());
        if (fallen < 0) continue;
        const float part = glm::fract(fallen);
        const float flutter = time.count() * (3 + 4 * chance(2)) + full_turn * chance(3);
        const Vec2 at =
            hall.min + Vec2(hall.size().x * chance(4) + 14 * std::sin(flutter / 2), drop * part);
        stage.canvas.draw(stage.art.sprite("hover/art/hud/confetti"),
                          {.at = at,
                           .scale = {1, std::cos(flutter)},
                           .angle = flutter / 3,
                           .tint = faded(festive_colour(i), smooth(1, 0.8F, part))});
    }
}

} // namespace gloam::hover
