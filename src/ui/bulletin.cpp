#include "ui/bulletin.hpp"

#include "core/names.hpp"
#include "ui/letters.hpp"
#include "ui/widgets.hpp"

namespace gloam {

void Bulletin::post(std::string_view news) {
    constexpr Seconds shows_for{15};
    constexpr std::size_t most_letters = 600;
    paragraphs_.clear();
    for (const std::string_view paragraph : split(news, '\n'))
        paragraphs_.push_back(cleaned(paragraph, most_letters));
    left_ = shows_for;
}

void Bulletin::draw(Stage& stage) {
    constexpr Vec2 corner{130, 8};
    constexpr float width = 1020;
    constexpr Vec2 margin{84, 20};
    constexpr float pitch = 23;
    if (left_ <= Seconds{0}) return;
    left_ -= stage.elapsed;
    const float alpha = saturate(left_.count());
    TextStyle style{.size = 18,
                    .colour = faded(theme::bright, alpha),
                    .align = Align::left,
                    .widest = width - margin.x - 2 * margin.y};
    std::vector<std::pair<std::string, TextStyle>> lines;
    for (const std::string& paragraph : paragraphs_) {
        for (std::string& line : wrapped(stage.text, paragraph, style))
            lines.emplace_back(std::move(line), style);
        style = theme::coloured(style, theme::gold, alpha);
    }
    const Rect panel =
        Rect::at(corner, {width, 2 * margin.y + pitch * static_cast<float>(lines.size())});
    draw_panel(stage, panel, alpha);
    draw_icon(stage, "common/art/warning", {corner.x + margin.x * 0.58F, panel.centre().y}, 1.4F,
              faded(white, alpha));
    Vec2 pen = corner + margin + Vec2(0, pitch / 2);
    for (const auto& [line, its_style] : lines) {
        stage.text.draw(line, pen, its_style);
        pen.y += pitch;
    }
}

} // namespace gloam
