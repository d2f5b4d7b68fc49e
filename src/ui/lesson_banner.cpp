#include "ui/lesson_banner.hpp"

#include "core/text.hpp"
#include "stage/camera.hpp"
#include "stage/hud_piece.hpp"

namespace gloam {
namespace {

constexpr Rect lesson_card{{262, 596}, {1018, 714}};
constexpr Vec2 teacher_medallion{286, 655};
constexpr float lesson_left = 344;
constexpr float lesson_right = 994;
constexpr float lesson_heading_row = 622;
constexpr float lesson_words_middle = 664;
constexpr float lesson_line = 24;
constexpr Rect lesson_progress{{lesson_left, 696}, {lesson_right, 700}};
constexpr Vec2 lesson_hint{640, 572};
constexpr Vec2 lesson_way_out{1176, 690};

// The first control of each of a row's actions, or else a picture of the stick or mouse that it
// names. Like draw_control, it gives its width and draws nothing at alpha 0.
float draw_row_controls(Stage& stage, const ControlsCard::Row& row, Vec2 left, float alpha) {
    constexpr float gap = 3;
    constexpr float picture_width = 28;
    const bool on_pad = stage.devices.prefers_pad();
    const std::string& words = on_pad ? row.pad_words : row.desk_words;
    Vec2 pen = left;
    if (!words.empty()) {
        const TextStyle style =
            theme::coloured(theme::aligned(theme::small, Align::left), theme::muted, alpha);
        draw_icon(stage, on_pad ? "common/art/pad_stick" : "common/art/mouse",
                  pen + Vec2(picture_width / 2, 0), 0.8F, faded(white, alpha));
        stage.text.draw(words, pen + Vec2(picture_width + gap, 0), style);
        return picture_width + stage.text.width(words, style) + 2 * gap;
    }
    for (const Action* action : row.actions) {
        const auto controls = action->controls(stage.devices, on_pad);
        pen.x += gap + (controls.empty() ? draw_unbound(stage, pen, alpha)
                                         : draw_control(stage, controls.front(), pen, alpha));
    }
    return pen.x - left.x;
}

} // namespace

void LessonBanner::advance(Seconds elapsed, float lift) {
    constexpr Seconds stays_lifted{1.5F};
    constexpr Seconds gliding{0.3F};
    const Lesson& lesson = tutor_->lesson();
    said_for_ = words_ == lesson.words ? said_for_ + elapsed : Seconds();
    words_ = lesson.words;
    unlifted_for_ = lift > 0 ? Seconds() : unlifted_for_ + elapsed;
    if (lift > 0 || unlifted_for_ > stays_lifted) wanted_lift_ = lift;
    lift_ = eased(lift_, wanted_lift_, elapsed, gliding);
    progress_ = eased(progress_, lesson.progress, elapsed, gliding);
}

void LessonBanner::draw(Stage& stage, const std::function<void(Vec2)>& draw_teacher) const {
    const Lesson& lesson = tutor_->lesson();
    const float size = stage.preferences.display.interface_size;
    {
        // A larger card reaches into the corner, so this stands above it.
        const HudPiece corner(stage, anchor::bottom_right,
                              way_out_shift_ +
                                  Vec2(0, size > 1 ? -size * lesson_card.size().y : 0));
        draw_prompts(stage, std::array{Prompt{&menu_actions().pause, "Skip or leave"}},
                     lesson_way_out, 0.7F);
    }
    // Lifted, a larger card would cover the pupil herself.
    const HudPiece piece(stage, anchor::bottom, {0, size > 1 ? 0 : -lift_ * size});
    const Rgb mood = lesson.passed ? theme::assent : theme::gold;

    // New words draw the eye with a swell of light.
    const float swell = std::sin(pi * saturate(said_for_ / Seconds{1.2F}));
    stage.glow(lesson_card.centre(), lesson_card.size() * Vec2(0.7F, 1.1F),
               faded(mood, stage.preferences.display.flashes ? 0.6F * swell : 0));
    stage.canvas.fill(lesson_card.grown(-8), opaque(theme::night));
    draw_panel(stage, lesson_card);
    draw_teacher(teacher_medallion);
    draw_heading_row(stage);
    draw_words(stage);
    draw_controls(stage);
    stage.canvas.fill(lesson_progress, faded(theme::trim, 0.2F));
    stage.canvas.fill(Rect::at(lesson_progress.min, lesson_progress.size() * Vec2(progress_, 1)),
                      opaque(theme::trim), opaque(mood), true);
    if (!lesson.hint.empty()) draw_notice(stage, lesson.hint, lesson_hint, theme::alarm);
}

// A pip for each lesson, and then this one's title.
void LessonBanner::draw_heading_row(Stage& stage) const {
    constexpr float pip_pitch = 15;
    constexpr float to_tick = 18;
    const Lesson& lesson = tutor_->lesson();
    const auto& lessons = tutor_->syllabus().lessons;
    Vec2 pen{lesson_left + pip_pitch / 2, lesson_heading_row};
    for (std::size_t i = 0; i < lessons.size(); ++i, pen.x += pip_pitch) {
        const bool is_lit = lessons[i].passed || i == lesson.index;
        draw_icon(stage, "common/art/diamond", pen, i == lesson.index ? 1.1F : 0.7F,
                  faded(white, is_lit ? 1 : 0.3F));
    }
    const std::string& title = lessons[lesson.index].title;
    const TextStyle style{.size = 21,
                          .colour = opaque(lesson.passed ? theme::assent : theme::gold),
                          .align = Align::left};
    stage.text.draw(title, pen, style);
    pen.x += stage.text.width(title, style) + to_tick;
    if (lesson.passed) draw_icon(stage, "common/art/tick", pen, 1);
}

void LessonBanner::draw_words(Stage& stage) const {
    const auto lines = split(tutor_->lesson().words, '\n');
    // The first words are there from the start, so that a paused or first frame has them.
    const float alpha = words_.empty() ? 1 : smooth(-0.1F, 0.2F, said_for_.count());
    const TextStyle style{.size = 20,
                          .colour = faded(theme::bright, alpha),
                          .align = Align::left,
                          .widest = lesson_right - lesson_left};
    Vec2 pen{lesson_left,
             lesson_words_middle - lesson_line * static_cast<float>(lines.size() - 1) / 2};
    for (const std::string_view line : lines) {
        stage.text.draw(line, pen, style);
        pen.y += lesson_line;
    }
}

// They are laid from the right, so the last comes first.
void LessonBanner::draw_controls(Stage& stage) const {
    constexpr float to_text = 5;
    constexpr float between = 22;
    const TextStyle style = theme::aligned(theme::body, Align::right);
    const auto& wanted = tutor_->lesson().controls;
    Vec2 pen{lesson_right, lesson_heading_row};
    for (std::size_t i = wanted.size(); i-- > 0;) {
        const auto row =
            std::ranges::find(controls_.rows, wanted[i].row, &ControlsCard::Row::title);
        if (row == controls_.rows.end()) continue;
        stage.text.draw(wanted[i].text, pen, style);
        pen.x -= stage.text.width(wanted[i].text, style) + to_text;
        pen.x -= draw_row_controls(stage, *row, pen, 0);
        draw_row_controls(stage, *row, pen, 1);
        pen.x -= between;
    }
}

} // namespace gloam
