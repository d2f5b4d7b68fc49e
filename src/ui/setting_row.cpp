#include "ui/setting_row.hpp"

#include "core/overloaded.hpp"

#include <fmt/core.h>

namespace gloam {
namespace {

constexpr float setting_margin = 24;
constexpr float setting_control_width = 440;
constexpr float percentage_width = 70;

Rect control_area(const Rect& row) {
    constexpr float half_height = 13;
    const float right = row.max.x - setting_margin;
    return {{right - setting_control_width, row.centre().y - half_height},
            {right, row.centre().y + half_height}};
}

// The line along which a slider's knob runs.
Rect track_in(const Rect& control) {
    constexpr float inset = 6;
    return {control.min + inset, control.max - Vec2(percentage_width + inset, inset)};
}

float part_across(const Rect& area, float x) { return (x - area.min.x) / area.size().x; }

// Each of these says whether the value changed.
bool slide(const SettingRow::Slider& slider, const Rect& control, const Touch& touch) {
    constexpr double notches = 20; // to 100%
    constexpr float reach = 0.08F; // beyond its ends; a click on the title moves nothing
    const auto [low, high, unused] = slider.range;
    double wanted = *slider.value + touch.step / notches;
    if (touch.grip) {
        const float part = part_across(track_in(control), touch.grip->x);
        if (part < -3 * reach || (touch.chosen && (part < -reach || part > 1 + reach)))
            return false;
        wanted = std::lerp(low, high, part);
    } else if (touch.step == 0) {
        return false;
    }
    const auto value =
        static_cast<float>(std::clamp(std::round(wanted * notches) / notches, low, high));
    return std::exchange(*slider.value, value) != value;
}

bool pick_option(SettingRow::Options& options, const Rect& control, const Touch& touch) {
    const auto count = static_cast<int>(options.titles.size());
    const auto picked = static_cast<int>(options.picked);
    int wanted = touch.chosen ? (picked + 1) % count : picked + touch.step;
    if (touch.chosen && touch.grip && touch.grip->x >= control.min.x)
        wanted = static_cast<int>(part_across(control, touch.grip->x) * static_cast<float>(count));
    options.picked = std::clamp(wanted, 0, count - 1);
    if (std::cmp_equal(options.picked, picked)) return false;
    options.pick(options.picked);
    return true;
}

void draw_slider(Stage& stage, const SettingRow::Slider& slider, const Rect& control, bool lit) {
    const Rect track = track_in(control);
    const auto part = static_cast<float>((*slider.value - slider.range.low) /
                                         (slider.range.high - slider.range.low));
    draw_bar(stage, {.area = track.grown(5),
                     .full = part,
                     .top = lit ? theme::gold : theme::trim,
                     .bottom = rgb(0x9a6430),
                     .notches = 1});
    draw_icon(stage, "common/art/diamond",
              {std::lerp(track.min.x, track.max.x, part), track.centre().y}, lit ? 2 : 1.7F);
    stage.text.draw(fmt::format("{:.0f}%", *slider.value * 100), {control.max.x, track.centre().y},
                    theme::aligned(theme::body, Align::right));
}

void draw_options(Stage& stage, const SettingRow::Options& options, const Rect& control, bool lit) {
    const Vec2 size = control.size() / Vec2(options.titles.size(), 1);
    stage.canvas.nine_slice(stage.art.sprite("common/art/bar"), control.grown(2), 12,
                            faded(white, 0.6F));
    for (std::size_t i = 0; i < options.titles.size(); ++i) {
        const Rect part = Rect::at(control.min + Vec2(size.x * static_cast<float>(i), 0), size);
        TextStyle style{.size = 17, .colour = opaque(theme::muted), .widest = size.x - 12};
        if (i == options.picked) {
            stage.canvas.nine_slice(stage.art.sprite("common/art/picked"), part.grown(2), 12,
                                    opaque(lit ? white : Rgb(0.85F)));
            style.colour = opaque(ink);
            style.outlined = false;
        }
        stage.text.draw(options.titles[i], part.centre(), style);
    }
}

} // namespace

void work_setting(Stage& stage, SettingRow& row, const Rect& area, const Touch& touch) {
    const Rect control = control_area(area);
    const bool changed = on(
        row.control, [&](SettingRow::Slider& slider) { return slide(slider, control, touch); },
        [&](SettingRow::Options& options) { return pick_option(options, control, touch); });
    if (changed) stage.sound.play_in_menu(row.sound);
}

void draw_setting(Stage& stage, const SettingRow& row, const Rect& area, bool focused) {
    constexpr float icon_width = 62;
    const Rect control = control_area(area);
    draw_button(stage, area, focused);
    Vec2 pen{area.min.x + setting_margin, area.centre().y};
    if (!row.icon.empty()) {
        draw_icon(stage, row.icon, pen + Vec2(setting_margin, 0), 0.9F);
        pen.x += icon_width;
    }
    stage.text.draw(row.title, pen,
                    {.size = 20,
                     .colour = opaque(focused ? theme::gold : theme::parchment),
                     .align = Align::left,
                     .widest = control.min.x - setting_margin - pen.x});
    on(
        row.control,
        [&](const SettingRow::Slider& slider) { draw_slider(stage, slider, control, focused); },
        [&](const SettingRow::Options& options) {
            draw_options(stage, options, control, focused);
        });
}

} // namespace gloam
