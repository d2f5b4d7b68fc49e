#include "ui/menu.hpp"

namespace gloam {
namespace {

constexpr float row_margin = 24;
constexpr float value_part = 0.56F; // of a choice's width, on its right

Rect row_area(const MenuLayout& layout, std::size_t row) {
    return Rect::around(layout.first + layout.pitch * static_cast<float>(row), layout.size);
}

Rect value_area(const Rect& row) {
    return {{row.max.x - row.size().x * value_part, row.min.y},
            {row.max.x - row_margin / 2, row.max.y}};
}

void draw_arrow(Stage& stage, Vec2 at, float way, float alpha) {
    stage.canvas.draw(stage.art.sprite("common/art/arrow"),
                      {.at = at, .scale = Vec2(way, 1) * 0.8F, .tint = faded(white, alpha)});
}

void draw_field_row(Stage& stage, const MenuRow& row, const Rect& area, bool focused) {
    constexpr float title_width = 130;
    constexpr float inset = 9;
    const Rect line{area.min + Vec2(title_width, inset), area.max - Vec2(2 * inset, inset)};
    draw_well(stage, line);
    row.field->draw(stage, line, focused);
}

void draw_row(Stage& stage, const MenuRow& row, const Rect& area, bool focused, float bob) {
    const Vec2 centre = area.centre();
    draw_button(stage, area, focused, row.read_only ? 0.35F : 1);
    const TextStyle style{.size = 21,
                          .colour = opaque(focused ? theme::bright : theme::parchment),
                          .widest = area.size().x - 3 * row_margin};
    if (!row.value && row.field == nullptr) {
        stage.text.draw(row.title, centre, style);
        if (focused) draw_arrow(stage, {area.min.x + row_margin + bob, centre.y}, 1, 1);
        return;
    }
    const Rect value = value_area(area);
    const float arrow_inset = row_margin / 2 - (focused ? bob : 0);
    stage.text.draw(
        row.title, {area.min.x + row_margin, centre.y},
        theme::coloured(theme::aligned(style, Align::left), focused ? theme::gold : theme::muted));
    if (!row.value) {
        draw_field_row(stage, row, area, focused);
        return;
    }
    stage.text.draw(*row.value, value.centre(),
                    theme::no_wider(style, value.size().x - 2 * row_margin));
    if (row.read_only) return;
    draw_arrow(stage, {value.min.x + arrow_inset, centre.y}, -1, focused ? 1 : 0.45F);
    draw_arrow(stage, {value.max.x - arrow_inset, centre.y}, 1, focused ? 1 : 0.45F);
}

} // namespace

MenuRow row_of(const Choice& choice, const Picks& picks) {
    return {choice.title, choice.options[picked(choice, picks)].title};
}

std::string stepped(const Choice& choice, const Picks& picks, int step) {
    const std::size_t count = choice.options.size();
    return choice.options[(picked(choice, picks) + count + step) % count].value;
}

Cell Steering::read(const Stage& stage) {
    const MenuActions& actions = menu_actions();
    until_repeat_ -= stage.elapsed;
    if (repeating_ != nullptr && !repeating_->held(stage.devices)) repeating_ = nullptr;
    return {int{repeats(stage, actions.right)} - int{repeats(stage, actions.left)},
            int{repeats(stage, actions.down)} - int{repeats(stage, actions.up)}};
}

bool Steering::repeats(const Stage& stage, const Action& action) {
    constexpr Seconds delay{0.4F};
    constexpr Seconds interval{0.12F};
    if (action.pressed(stage.devices)) {
        repeating_ = &action;
        until_repeat_ = delay;
        return true;
    }
    if (repeating_ != &action || until_repeat_ > Seconds{0}) return false;
    until_repeat_ = interval;
    return true;
}

std::optional<Menu::Answer> Menu::show(Stage& stage, std::span<const MenuRow> rows,
                                       const MenuLayout& layout) {
    time_ += stage.elapsed;
    focus_ = std::min(focus_, rows.size() - 1);
    if (TextField* field = rows[focus_].field) field->take(stage);
    auto answer = take_mouse(stage, rows, layout);
    if (!answer) answer = take_keys(stage, rows, layout);
    if (answer) {
        stage.sound.play_in_menu(answer->step == 0 ? "accept" : "cursor");
        stage.devices.spend_presses();
    }

    const float bob = 2 * std::sin(time_.count() * 5);
    for (std::size_t i = 0; i < rows.size(); ++i)
        draw_row(stage, rows[i], row_area(layout, i), i == focus_, bob);
    return answer;
}

std::optional<Menu::Answer> Menu::take_mouse(Stage& stage, std::span<const MenuRow> rows,
                                             const MenuLayout& layout) {
    const auto pointer = stage.pointer();
    const bool clicked = menu_actions().click.pressed(stage.devices);
    if (!pointer || !(clicked || stage.devices.pointer_moved())) return std::nullopt;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Rect area = row_area(layout, i);
        if (!area.contains(*pointer) || rows[i].read_only) continue;
        // A nudge of the mouse must not take the cursor from a line that is being typed.
        if (clicked || rows[focus_].field == nullptr) move_focus(stage, i);
        if (!clicked || rows[i].field != nullptr) break;
        if (!rows[i].value) return Answer{i};
        const Rect value = value_area(area);
        const bool on_left_arrow = std::abs(pointer->x - value.min.x) < value.size().x / 3;
        return Answer{i, on_left_arrow ? -1 : 1};
    }
    return std::nullopt;
}

std::optional<Menu::Answer> Menu::take_keys(Stage& stage, std::span<const MenuRow> rows,
                                            const MenuLayout& layout) {
    const MenuActions& actions = menu_actions();
    const Cell way = steering_.read(stage);
    const int right = way.x;
    const int down = way.y;
    const int onward = layout.pitch.x != 0 ? std::clamp(right + down, -1, 1) : down;
    const auto after = [&](std::size_t row, int step) {
        return (row + rows.size() + step) % rows.size();
    };
    std::size_t row = after(focus_, onward);
    while (rows[row].read_only) row = after(row, onward < 0 ? -1 : 1);
    move_focus(stage, row);
    const bool is_choice = rows[focus_].value.has_value();
    if (is_choice && right != 0) return Answer{focus_, right};
    if (actions.accept.pressed(stage.devices)) return Answer{focus_, is_choice ? 1 : 0};
    return std::nullopt;
}

void Menu::move_focus(Stage& stage, std::size_t row) {
    if (std::exchange(focus_, row) != row) stage.sound.play_in_menu("cursor");
}

bool accepted(Stage& stage) {
    const MenuActions& actions = menu_actions();
    const bool asked = actions.accept.pressed(stage.devices) ||
                       actions.click.pressed(stage.devices) ||
                       (stage.devices.prefers_pad() && actions.pause.pressed(stage.devices));
    if (!asked) return false;
    stage.sound.play_in_menu("accept");
    stage.devices.spend_presses();
    return true;
}

bool backed_out(Stage& stage) {
    const bool asked = menu_actions().back.pressed(stage.devices);
    if (asked) stage.sound.play_in_menu("back");
    return asked;
}

} // namespace gloam
