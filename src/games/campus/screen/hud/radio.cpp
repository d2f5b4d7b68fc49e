#include "games/campus/screen/hud/radio.hpp"

#include "games/campus/screen/controls/controls.hpp"
#include "games/campus/screen/pages/page.hpp"
#include "stage/hud_piece.hpp"
#include "ui/widgets.hpp"

namespace gloam::campus {
namespace {

float reading_time(const Line& line) { return 2.5F + static_cast<float>(line.text.size()) / 17; }

} // namespace

// A line about where she is now matters more than the rest of one about where she was.
void Radio::take(const View& view) {
    constexpr float cut_short = 1.2F; // seconds
    for (const Event& event : view.events) {
        if (std::holds_alternative<Arrived>(event)) *this = {};
        const auto* said = std::get_if<Said>(&event);
        if (said == nullptr) continue;
        left_ = lines_.empty() ? reading_time(said->line) : std::min(left_, cut_short);
        lines_.push_back(said->line);
    }
}

void Radio::pass_time(Seconds elapsed) {
    if (lines_.empty()) return;
    age_ += elapsed.count();
    left_ -= elapsed.count();
    if (left_ > 0) return;
    lines_.pop_front();
    age_ = 0;
    if (!lines_.empty()) left_ = reading_time(lines_.front()) / static_cast<float>(lines_.size());
}

void Radio::draw(Stage& stage, Student her) const {
    constexpr Rect panel{{346, 12}, {974, 106}};
    constexpr float fading = 0.2F;
    const Line* line = on_air();
    if (line == nullptr) return;
    const float alpha = smooth(0, fading, std::min(age_, left_));
    const Speaker who = line->speaker == Speaker::you ? speaker_of(her) : line->speaker;
    const Vec2 face{panel.min.x + 8, panel.centre().y};

    // At a larger size it drops below the corners' pieces.
    const float size = stage.preferences.display.interface_size;
    const HudPiece piece(stage, anchor::top, {0, size > 1 ? 92 * size : 0});
    draw_panel(stage, panel, alpha);
    const bool is_talking = age_ * 30 < static_cast<float>(line->text.size());
    draw_medallion(stage, {who, line->mood, age_, is_talking}, face, 44, alpha);
    TextStyle style =
        theme::aligned(theme::coloured(theme::body, theme::bright, alpha), Align::left);
    style.size = 17;
    style.widest = panel.size().x - 88;
    draw_paragraph(stage, with_controls(stage.devices, line->text), face + Vec2(56, -1), style);
}

} // namespace gloam::campus
