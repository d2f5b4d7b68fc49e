#include "app/chat_box.hpp"

#include "core/text.hpp"
#include "stage/hud_piece.hpp"
#include "ui/letters.hpp"

#include <ranges>

namespace gloam {
namespace {

constexpr float chat_pitch = 22;
constexpr float chat_margin = 10;
constexpr float draft_height = 32;

Rect above_draft(const Rect& area) { return {area.min, area.max - Vec2(0, draft_height + 4)}; }

// The server's notices are in italics and the dead are named so, which reads without colour.
TextStyle style_of(const Chat& chat, float alpha) {
    const Rgb spoken = chat.among_the_dead ? theme::ghostly : theme::bright;
    return {.size = 17,
            .colour = faded(chat.speaker.empty() ? theme::muted : spoken, alpha),
            .align = Align::left,
            .face = chat.speaker.empty() ? Face::italic : Face::bold};
}

std::string label_of_speaker(const Chat& chat) {
    if (chat.speaker.empty()) return "";
    return chat.speaker + (chat.among_the_dead ? " (dead):  " : ":  ");
}

} // namespace

void ChatBox::add(Chat line) {
    constexpr std::size_t most_lines = 20;
    lines_.push_front({std::move(line), std::chrono::steady_clock::now()});
    if (lines_.size() > most_lines) lines_.pop_back();
}

std::optional<Chat> ChatBox::take_typing(Stage& stage) {
    if (!typing_) return std::nullopt;
    const MenuActions& actions = menu_actions();
    draft_.take(stage);
    if (actions.click.pressed(stage.devices)) typing_ = false;
    const bool sent = actions.accept.pressed(stage.devices);
    if (!sent && !actions.back.pressed(stage.devices)) return std::nullopt;
    stage.devices.spend_presses();
    typing_ = false;
    std::string text = std::exchange(draft_.text, {});
    if (!sent || trimmed(text).empty()) return std::nullopt;
    return Chat{std::move(text)};
}

void ChatBox::draw_in(Stage& stage, const Rect& area) const {
    draw_well(stage, above_draft(area));
    draw_lines(stage, above_draft(area).grown(-2), false);
    draw_draft(stage, area);
}

void ChatBox::draw_over_match(Stage& stage) const {
    constexpr Rect usual{{18, 390}, {408, 586}};
    // Larger letters wrap sooner, rather than reach the middle of the screen.
    const float size = std::max(1.0F, stage.preferences.display.interface_size);
    const Rect area{usual.min, {usual.max.x / size, usual.max.y}};
    const HudPiece piece(stage, anchor::bottom_left);
    draw_lines(stage, above_draft(area), true);
    if (typing_) draw_draft(stage, area);
}

// A message's later lines hang under its first, so that none can pass for another speaker's.
void ChatBox::draw_lines(Stage& stage, const Rect& area, bool fading) const {
    constexpr Seconds shows_for{9};
    float top = area.max.y;
    for (const auto& [chat, came] : lines_) {
        const Seconds left = shows_for - (std::chrono::steady_clock::now() - came);
        const float alpha = fading && !typing_ ? saturate(left.count()) : 1;
        if (alpha <= 0) return;
        const TextStyle style = style_of(chat, alpha);
        const std::string label = label_of_speaker(chat);
        const float indent = stage.text.width(label, style);
        const TextStyle said = theme::no_wider(style, area.size().x - 2 * chat_margin - indent);
        Vec2 pen{};
        const auto lines = wrapped(stage.text, chat.text, said);
        for (const std::string& line : lines | std::views::reverse) {
            top -= chat_pitch;
            if (top < area.min.y) return;
            const Rect strip = Rect::at({area.min.x, top}, {area.size().x, chat_pitch});
            if (fading) {
                stage.canvas.fill(strip, faded(theme::night, 0.85F * alpha),
                                  faded(theme::night, 0.2F * alpha), true);
            }
            pen = {area.min.x + chat_margin, strip.centre().y};
            stage.text.draw(line, pen + Vec2(indent, 0), said);
        }
        if (!lines.empty()) stage.text.draw(label, pen, theme::coloured(style, theme::gold, alpha));
    }
}

void ChatBox::draw_draft(Stage& stage, const Rect& area) const {
    const Rect line{{area.min.x, area.max.y - draft_height}, area.max};
    if (typing_) {
        stage.canvas.fill(line.grown(1), opaque(theme::trim));
        stage.canvas.fill(line, opaque(theme::night));
    }
    draw_well(stage, line);
    if (typing_ || !draft_.text.empty()) {
        draft_.draw(stage, line, typing_);
        return;
    }
    Vec2 pen{line.min.x + chat_margin, line.centre().y};
    const auto keys = menu_actions().chat.controls(stage.devices, false);
    if (!keys.empty()) pen.x += draw_control(stage, keys.front(), pen) + chat_margin;
    stage.text.draw("Say something", pen,
                    theme::coloured(theme::aligned(theme::aside, Align::left), theme::muted));
}

} // namespace gloam
