#include "ui/controls_card.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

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
constexpr float columns_width = 354; // where two layouts share it with the pad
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

struct CardColumn {
    std::string_view title;
    std::optional<std::size_t> layout; // none for the pad
    float left = 0;
    std::vector<std::string> players{};
};

// Where several are playing, only the devices that they hold are shown, each under their names.
std::vector<CardColumn> card_columns(const Party& party, const ControlsCard& card) {
    if (std::ranges::all_of(card.rows, [](const auto& row) { return row.second_layout.empty(); }))
        return {{"Keyboard and mouse", 0, desk_column}, {"Pad", std::nullopt, pad_column}};
    std::vector<CardColumn> columns{{layout_titles[0], 0}, {layout_titles[1], 1}, {"Pad", {}}};
    if (party.is_shared()) {
        for (std::size_t person = 0; person < party.size(); ++person) {
            columns.at(party.players()[person].layout.value_or(layout_count))
                .players.push_back(fmt::format("P{}", person + 1));
        }
        std::erase_if(columns, [](const CardColumn& column) { return column.players.empty(); });
    }
    float left = desk_column;
    for (CardColumn& column : columns)
        column.left =
            std::exchange(left, left + columns_width / static_cast<float>(columns.size()));
    return columns;
}

void draw_card_controls(Stage& stage, const ControlsCard::Row& row, const CardColumn& column,
                        Vec2 pen) {
    constexpr float gap = 5;
    const bool on_pad = !column.layout;
    std::span<const Action* const> actions = row.actions;
    if (column.layout == 1U && !row.second_layout.empty()) actions = row.second_layout;
    if (on_pad && !row.pad_words.empty()) actions = {};
    for (const Action* action : actions) {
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
    const std::vector<CardColumn> columns = card_columns(stage.party, card);
    for (const CardColumn& column : columns) {
        stage.text.draw(column.title, {column.left, column_heads}, head);
        stage.text.draw(fmt::format("{}", fmt::join(column.players, " ")),
                        {column.left, column_heads - tip_line},
                        theme::coloured(theme::aligned(theme::body, Align::left), theme::gold));
    }
    float y = column_heads;
    for (const ControlsCard::Row& row : card.rows) {
        y += card_row_pitch;
        const Vec2 rule{title_column, y - card_row_pitch / 2};
        stage.canvas.fill({rule, {card_area.max.x - tip_indent, rule.y + 1}},
                          faded(theme::trim, 0.18F));
        stage.text.draw(row.title, {title_column, y}, theme::aligned(theme::body, Align::left));
        for (const CardColumn& column : columns)
            draw_card_controls(stage, row, column, {column.left, y});
    }
    draw_prompts(stage, std::array{Prompt{&menu_actions().accept, "Play"}}, card_prompt);
}

} // namespace gloam
