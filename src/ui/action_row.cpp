#include "ui/action_row.hpp"

#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace gloam {
namespace {

constexpr float first_place = 318;
constexpr float place_pitch = 126;
constexpr float between_devices = 12;

void draw_place(Stage& stage, const ActionTable& table, const Action& action, std::size_t column,
                const Rect& area, bool focused) {
    const bool on_pad = is_pad_column(column);
    const std::size_t place = column % most_controls;
    const auto controls = action.controls(stage.devices, on_pad);
    const bool is_empty = place >= controls.size();
    const bool is_flawed = is_empty
                               ? place == 0 && action.is_unbound(stage.devices, on_pad)
                               : !rivals_of(stage.devices, table, action, controls[place]).empty();
    draw_button(stage, area, focused, is_empty && !focused && !is_flawed ? 0.35F : 1);
    const auto draw_contents = [&](Vec2 left, float alpha) {
        const float mark = is_flawed ? draw_unbound(stage, left, alpha) : 0;
        if (is_empty) return mark;
        return mark + draw_control(stage, controls[place], left + Vec2(mark, 0), alpha);
    };
    draw_contents(area.centre() - Vec2(draw_contents({}, 0) / 2, 0), 1);
}

} // namespace

bool is_pad_column(std::size_t column) { return column >= most_controls; }

std::size_t columns_of(const NamedAction& row) {
    return row.pad_words.empty() ? 2 * most_controls : most_controls;
}

Rect place_area(const Rect& line, std::size_t column) {
    const float left = first_place + place_pitch * static_cast<float>(column) +
                       (is_pad_column(column) ? between_devices : 0);
    return {{left, line.min.y}, {left + place_pitch - 2, line.max.y}};
}

float middle_of_device(bool on_pad) { return place_area({}, on_pad ? most_controls : 0).max.x; }

std::string flaw_of(const Devices& devices, const ActionTable& table, const Action& action) {
    for (const Control control : action.binding(devices).controls) {
        const auto rivals = rivals_of(devices, table, action, control);
        if (!rivals.empty())
            return fmt::format("{} is also {}", label_of(control), fmt::join(rivals, " and "));
    }
    if (action.binding(devices).controls.empty()) return "Not bound";
    if (action.is_unbound(devices, false)) return "No key";
    return action.is_unbound(devices, true) ? "Not on the pad" : "";
}

std::string help_for(const Devices& devices, const ActionTable& table, const NamedAction& row,
                     std::size_t column) {
    const auto controls = row.action->controls(devices, is_pad_column(column));
    if (column % most_controls >= controls.size()) return row.help;
    const Control control = controls[column % most_controls];
    const auto rivals = rivals_of(devices, table, *row.action, control);
    if (rivals.empty()) return row.help;
    return fmt::format("{} does “{}” as well as this. Change or clear one of them.",
                       label_of(control), fmt::join(rivals, "” and “"));
}

void draw_action_row(Stage& stage, const ActionTable& table, const NamedAction& row,
                     const Rect& area, int focus) {
    constexpr Vec2 to_flaw{0, 18};
    const std::string flaw = flaw_of(stage.devices, table, *row.action);
    Vec2 pen{area.min.x + 24, area.centre().y};
    TextStyle style{.size = flaw.empty() ? 20.0F : 18.0F,
                    .colour = opaque(focus < 0 ? theme::parchment : theme::gold),
                    .align = Align::left,
                    .widest = first_place - pen.x - 6};
    stage.canvas.fill(area.grown(-2), faded(theme::muted, focus < 0 ? 0.06F : 0.16F),
                      faded(theme::muted, 0.02F), true);
    if (!flaw.empty()) pen -= to_flaw / 2.0F;
    stage.text.draw(row.title, pen, style);
    style.size = 14;
    stage.text.draw(flaw, pen + to_flaw, theme::coloured(style, theme::alarm));
    for (std::size_t column = 0; column < columns_of(row); ++column)
        draw_place(stage, table, *row.action, column, place_area(area, column),
                   std::cmp_equal(focus, column));
    stage.text.draw(row.pad_words, {middle_of_device(true), area.centre().y},
                    theme::coloured(theme::aside, theme::muted));
}

} // namespace gloam
