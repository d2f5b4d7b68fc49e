#include "ui/controls_card.hpp"

#include "core/text.hpp"

namespace gloam {
namespace {

constexpr Rect card_area{{90, 50}, {1190, 670}};
constexpr Vec2 card_heading{640, 98};
constexpr Vec2 card_prompt{640, 632};
constexpr Vec2 first_tip{160, 190};
constexpr float tip_pitch = 86;
constexpr float tip_indent = 44;
constexpr float tip_line = 22;
constexpr float column_heads = 168;
constexpr float title_column = 650;
constexpr float desk_column = 820;
constexpr float pad_column = 1030;
constexpr float card_row_pitch = 38;

void draw_tip(Stage& stage, const ControlsCard::Tip& tip, Vec2 at) {
    draw_icon(stage, tip.icon, at + Vec2(0, tip_line / 2), 1);
    Vec2 pen = at + Vec2(tip_indent, -tip_line / 2);
    stage.text.draw(tip.title, pen,
                    theme::coloured(theme::aligned(theme::body, Align::left), theme::gold));
    for (const auto line : split(tip.text, '\n')) {
        pen.y += tip_line;
        stage.text.draw(line, pen, {.size = 18, .align = Align::left, .face = Face::italic});
    }
}

void draw_card_controls(Stage& stage, const ControlsCard::Row& row, bool on_pad, Vec2 pen) {
    constexpr float gap = 5;
    for (const Action* action : row.actions) {
        auto controls = action->controls(stage.devices, on_pad);
        if (action->is_unbound(stage.devices, on_pad)) pen.x += draw_unbound(stage, pen) + gap;
        // A row of several actions has room for only one control each.
        if (row.actions.size() > 1 && !controls.empty()) controls.resize(1);
        for (const Control control : controls) pen.x += draw_control(stage, control, pen) + gap;
    }
    stage.text.draw(on_pad ? row.pad_words : row.desk_words, pen,
                    theme::aligned(theme::small, Align::left));
}

} // namespace

void draw_controls_card(Stage& stage, std::string_view title, const ControlsCard& card) {
    draw_panel(stage, card_area);
    draw_heading(stage, title, card_heading);
    Vec2 place = first_tip;
    for (const ControlsCard::Tip& tip : card.tips) {
        draw_tip(stage, tip, place);
        place.y += tip_pitch;
    }

    const TextStyle head = theme::coloured(theme::aligned(theme::small, Align::left), theme::muted);
    stage.text.draw("Keyboard and mouse", {desk_column, column_heads}, head);
    stage.text.draw("Pad", {pad_column, column_heads}, head);
    float y = column_heads;
    for (const ControlsCard::Row& row : card.rows) {
        y += card_row_pitch;
        const Vec2 rule{title_column, y - card_row_pitch / 2};
        stage.canvas.fill({rule, {card_area.max.x - tip_indent, rule.y + 1}},
                          faded(theme::trim, 0.18F));
        stage.text.draw(row.title, {title_column, y}, theme::aligned(theme::body, Align::left));
        draw_card_controls(stage, row, false, {desk_column, y});
        draw_card_controls(stage, row, true, {pad_column, y});
    }
    draw_prompts(stage, std::array{Prompt{&menu_actions().accept, "Play"}}, card_prompt);
}

} // namespace gloam
