#include "ui/text_field.hpp"

#include "ui/letters.hpp"

namespace gloam {
namespace {

void keep_first_letters(std::string& text, std::size_t count) {
    const auto letters = whole_letters(text);
    if (count < letters.size()) text.resize(letters[count].data() - text.data());
}

} // namespace

void TextField::take(Stage& stage) {
    stage.devices.ask_for_text();
    const std::string& typed = stage.devices.typed();
    unchanged_for = typed.empty() ? unchanged_for + stage.elapsed : Seconds{};
    for (const char byte : typed) {
        if (byte != '\b') {
            text += byte;
        } else if (!text.empty()) {
            keep_first_letters(text, std::min(whole_letters(text).size(), most_letters) - 1);
        }
    }
    keep_first_letters(text, most_letters);
}

void TextField::draw(Stage& stage, const Rect& area, bool has_cursor) const {
    constexpr float margin = 10;
    constexpr Vec2 cursor_size{2, 20};
    const TextStyle style{.size = 19,
                          .colour = opaque(theme::bright),
                          .align = Align::left,
                          .widest = area.size().x - 2 * margin};
    const Vec2 left{area.min.x + margin, area.centre().y};

    std::string dots;
    for (std::size_t i = masked ? whole_letters(text).size() : 0; i > 0; --i) dots += "•";
    const std::string_view shown = tail_that_fits(stage.text, masked ? dots : text, style);
    stage.text.draw(shown, left, style);
    if (text.empty()) {
        TextStyle faint = theme::coloured(style, theme::muted, 0.7F);
        faint.face = Face::italic;
        stage.text.draw(hint, left + Vec2(cursor_size.x, 0), faint);
    }
    if (has_cursor && std::fmod(unchanged_for.count(), 1.0F) < 0.6F) {
        const Vec2 end = left + Vec2(stage.text.width(shown, style), 0);
        stage.canvas.fill(Rect::around(end, cursor_size), opaque(theme::gold));
    }
}

} // namespace gloam
