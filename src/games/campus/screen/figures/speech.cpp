#include "games/campus/screen/figures/speech.hpp"

#include "stage/hud_piece.hpp"
#include "ui/letters.hpp"
#include "ui/widgets.hpp"

namespace gloam::campus {

float Speech::length() const {
    constexpr float noticing = 1.2F;
    constexpr float letters_a_second = 20;
    return noticing + static_cast<float>(text.size()) / letters_a_second;
}

void draw_speech(Stage& stage, const Speech& speech, Vec2 tip, const Rect& room) {
    constexpr float line_height = 18;
    constexpr Vec2 margins{24, 13};
    constexpr float tail = 10;
    constexpr float corner = 13;
    constexpr float fading = 0.15F;
    if (speech.is_over()) return;
    const float alpha = smooth(0, fading, std::min(speech.age, speech.length() - speech.age));
    const TextStyle style{
        .size = 15, .colour = faded(ink, alpha), .outlined = false, .widest = 210};
    const std::vector<std::string> lines = wrapped(stage.text, speech.text, style);
    Vec2 size{0, line_height * static_cast<float>(lines.size())};
    for (const std::string& line : lines) size.x = std::max(size.x, stage.text.width(line, style));
    size += margins;

    const float scale = stage.preferences.display.interface_size;
    const Vec2 half = size * scale / 2.0F;
    const Vec2 centre = glm::round(
        Rect{room.min + half, room.max - half}.nearest(tip - Vec2(0, half.y + tail * scale)));
    const HudPiece piece(stage, centre);
    const Rect box = Rect::around(centre, size);
    const float tail_x = std::clamp(tip.x, box.min.x + corner + 4, box.max.x - corner - 4);
    stage.canvas.nine_slice(stage.art.sprite("campus/art/marks/bubble"), box, corner,
                            faded(white, alpha));
    draw_icon(stage, "campus/art/marks/bubble_tail", {tail_x, box.max.y}, 1, faded(white, alpha));
    Vec2 pen{centre.x, box.min.y + (margins.y + line_height) / 2 - 1};
    for (const std::string& line : lines) {
        stage.text.draw(line, pen, style);
        pen.y += line_height;
    }
}

} // namespace gloam::campus
