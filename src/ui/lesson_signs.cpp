#include "ui/lesson_signs.hpp"

#include "ui/theme.hpp"

namespace gloam {
namespace {

constexpr Vec2 lying_flat{1, 0.72F};
constexpr Rgb sign_gold = rgb(0xffc860);

void draw_sign_arrow(Stage& stage, Vec2 at, float angle, float size, float alpha) {
    const Sprite& arrow = stage.art.sprite("common/art/arrow", {.scale = 2, .variant = "sign"});
    stage.glow(at, Vec2(22 * size), faded(sign_gold, 0.45F * alpha));
    stage.canvas.draw(arrow,
                      {.at = at, .scale = Vec2(size), .angle = angle, .tint = faded(white, alpha)});
}

// A ring on the ground, with a ripple running into it and an arrow bobbing over it.
void draw_marker(Stage& stage, const Lesson::Marker& marker, const Projection& lens, float time) {
    constexpr float hover = 34;
    constexpr float bob = 6;
    const Vec2 centre = lens.to_screen(marker.at);
    const Vec2 radii = lying_flat * marker.radius * lens.unit;
    const float ripple = std::fmod(time * 0.7F, 1.0F);
    if (marker.height == 0) {
        stage.canvas.ring({centre, radii, 3, 5}, faded(ink, 0.5F), Blend::normal);
        stage.canvas.ring({centre, radii, 2, 0.5F * radii.y}, faded(sign_gold, 0.85F));
        stage.canvas.ring({centre, radii * (1.6F - 0.6F * ripple), 2, 4},
                          faded(sign_gold, 0.5F * ripple));
    }
    const float height = marker.height * lens.unit + hover + bob * std::sin(time * 4);
    draw_sign_arrow(stage, centre - Vec2(0, height), pi / 2, 1.35F, 1);
}

// Arrows drift from her feet toward a marker that is far off, and perhaps off the screen.
void draw_way(Stage& stage, Vec2 from, Vec2 to, const Projection& lens, float time) {
    constexpr int arrows = 3;
    constexpr float first_at = 1.2F; // tiles
    constexpr float spread = 2.2F;
    const float strength = smooth(5, 7.5F, glm::distance(from, to));
    if (strength <= 0) return;
    const float angle = angle_of(to - from);
    for (int i = 0; i < arrows; ++i) {
        const float part = std::fmod(time * 0.45F + static_cast<float>(i) / arrows, 1.0F);
        const Vec2 at = from + heading(angle) * (first_at + spread * part);
        draw_sign_arrow(stage, lens.to_screen(at), angle, 0.85F, strength * std::sin(pi * part));
    }
}

// A wide ring closes on a small one, and they meet at the moment.
void draw_cue(Stage& stage, const Lesson::Cue& cue, const Projection& lens) {
    constexpr float chest = 0.8F; // tiles
    constexpr float over_head = 2.7F;
    constexpr float inner = 1.1F;
    constexpr float outer = 3.6F;
    const Vec2 centre = lens.to_screen(cue.at - Vec2(0, chest));
    const float shown = smooth(0, 0.12F, cue.nearness);
    const bool now = cue.nearness >= 1;
    for (const float radius : {inner, glm::mix(outer, inner, cue.nearness)}) {
        const Vec2 radii(radius * lens.unit);
        stage.canvas.ring({centre, radii, 8, 8}, faded(ink, 0.7F * shown), Blend::normal);
        stage.canvas.ring({centre, radii, 4, 4}, faded(radius > inner ? white : sign_gold, shown));
    }
    if (!now) return;
    if (stage.preferences.display.flashes)
        stage.glow(centre, Vec2(2 * inner * lens.unit), faded(sign_gold, 0.6F));
    stage.text.draw("Now!", lens.to_screen(cue.at - Vec2(0, over_head)), theme::title);
}

} // namespace

void draw_lesson_signs(Stage& stage, const Lesson& lesson, const Projection& lens, Vec2 pupil,
                       Seconds time) {
    if (lesson.marker) {
        draw_marker(stage, *lesson.marker, lens, time.count());
        if (!lesson.marker->is_target)
            draw_way(stage, pupil, lesson.marker->at, lens, time.count());
    }
    if (lesson.cue) draw_cue(stage, *lesson.cue, lens);
}

void LessonSounds::take(const Lesson& lesson, Sound& sound) {
    constexpr int counts = 3;
    if (std::exchange(successes_, lesson.successes) != lesson.successes)
        sound.play(lesson.passed ? "lesson_passed" : "lesson_stride");
    if (std::exchange(slips_, lesson.slips) != lesson.slips) sound.play("lesson_slip");
    const int beat = lesson.cue ? 1 + floor_to_int(lesson.cue->nearness * counts) : 0;
    if (std::exchange(beat_, beat) < beat)
        sound.play(beat > counts ? "lesson_cue" : "lesson_count");
}

} // namespace gloam
