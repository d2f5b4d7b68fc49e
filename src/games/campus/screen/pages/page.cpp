#include "games/campus/screen/pages/page.hpp"

#include "core/text.hpp"
#include "ui/letters.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

constexpr float page_leading = 1.3F;

} // namespace

bool Page::is_talking(std::string_view words) const {
    return spoken * letters_a_second < static_cast<float>(words.size());
}

std::string_view Page::remark(Speaker who, Remark remark) const {
    return remark_of(who, remark, static_cast<std::size_t>((view.time - view.waited).count()));
}

// A line is drawn whole and clipped, since each new piece of text is costly to render.
void draw_words(const Page& page, std::string_view words, const Rect& area, TextStyle style) {
    Stage& stage = page.stage;
    style = theme::no_wider(theme::aligned(style, Align::left), area.size().x);
    float letters = page.spoken * letters_a_second;
    Vec2 pen = area.min + Vec2(0, style.size * page_leading / 2);
    for (const std::string& line : wrapped(stage.text, words, style)) {
        const float part = letters / static_cast<float>(line.size() + 1);
        if (part <= 0) break;
        if (part < 1) {
            stage.canvas.clip({{}, {pen.x + stage.text.width(line, style) * part, screen_size.y}});
        }
        stage.text.draw(line, pen, style);
        if (part < 1) stage.canvas.clip();
        letters -= static_cast<float>(line.size() + 1);
        pen.y += style.size * page_leading;
    }
}

void draw_paragraph(Stage& stage, std::string_view text, Vec2 centre, const TextStyle& style) {
    const std::vector<std::string> lines = wrapped(stage.text, text, style);
    const float pitch = style.size * page_leading;
    centre.y -= pitch * (static_cast<float>(lines.size()) - 1) / 2;
    for (const std::string& line : lines) {
        stage.text.draw(line, centre, style);
        centre.y += pitch;
    }
}

void draw_speech_panel(Stage& stage, const Rect& area, std::string_view name) {
    draw_panel(stage, area);
    if (name.empty()) return;
    draw_notice(stage, name,
                {area.min.x + 70 + stage.text.width(name, theme::body) / 2, area.min.y},
                theme::gold);
}

std::string stopwatch_text(Ticks time) {
    const int tenths = time.count() / (ticks_a_second / 10);
    return fmt::format("{}.{}", clock_text(tenths / 10), tenths % 10);
}

} // namespace gloam::campus
