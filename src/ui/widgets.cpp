#include "ui/widgets.hpp"

#include <map>

namespace gloam {
namespace {

constexpr float control_height = 28;
constexpr float prompt_gap = 7;
constexpr float between_prompts = 26;

// The controls that have a picture and no lettering.
std::string_view picture_of(const std::string& label, Control control) {
    static const std::map<std::string, std::string_view> pictures{
        {"Mouse Left", "common/art/mouse_left"},
        {"Mouse Right", "common/art/mouse_right"},
        {"Wheel Up", "common/art/mouse_wheel"},
        {"Wheel Down", "common/art/mouse_wheel"},
        {"Mouse Middle", "common/art/mouse_wheel"},
        {"Up", "common/art/pad_dpad"},
        {"Down", "common/art/pad_dpad"},
        {"Left", "common/art/pad_dpad"},
        {"Right", "common/art/pad_dpad"}};
    const auto found = pictures.find(label);
    return found == pictures.end() || is_key(control) ? "" : found->second;
}

// The way that it is pushed, for a control whose picture stands for several.
std::optional<float> way_of(const std::string& label) {
    static const std::map<std::string, float> ways{{"Right", 0},           {"Down", pi / 2},
                                                   {"Left", pi},           {"Up", -pi / 2},
                                                   {"Wheel Down", pi / 2}, {"Wheel Up", -pi / 2}};
    const auto found = ways.find(label);
    return found == ways.end() ? std::nullopt : std::optional(found->second);
}

float draw_pictured_control(Stage& stage, std::string_view picture, std::optional<float> way,
                            Vec2 left, float alpha) {
    constexpr float arrow_width = 16;
    if (alpha > 0)
        draw_icon(stage, picture, left + Vec2(control_height / 2, 0), 0.8F, faded(white, alpha));
    if (alpha > 0 && way) {
        stage.canvas.draw(stage.art.sprite("common/art/arrow"),
                          {.at = left + Vec2(control_height + arrow_width / 2, 0),
                           .scale = Vec2(0.65F),
                           .angle = *way,
                           .tint = faded(white, alpha)});
    }
    return control_height + (way ? arrow_width : 0);
}

float lay_out_prompts(Stage& stage, std::span<const Prompt> prompts, Vec2 left, float alpha) {
    const TextStyle style =
        theme::coloured(theme::aligned(theme::small, Align::left), theme::parchment, alpha);
    Vec2 pen = left;
    for (const Prompt& prompt : prompts) {
        const bool on_pad = stage.devices.prefers_pad();
        const auto controls = prompt.action->controls(stage.devices, on_pad);
        if (controls.empty() && !prompt.action->is_unbound(stage.devices, on_pad)) continue;
        pen.x +=
            prompt_gap + (controls.empty() ? draw_unbound(stage, pen, alpha)
                                           : draw_control(stage, controls.front(), pen, alpha));
        stage.text.draw(prompt.text, pen, style);
        pen.x += stage.text.width(prompt.text, style) + between_prompts;
    }
    return pen.x - between_prompts - left.x;
}

} // namespace

void draw_icon(Stage& stage, std::string_view art, Vec2 at, float scale, Rgba tint) {
    const std::string size = std::to_string(std::lround(scale * 100));
    const Sprite& sprite = stage.art.sprite(art, {.scale = scale, .variant = size});
    stage.canvas.draw(sprite, {.at = at, .scale = Vec2(scale), .tint = tint});
}

void draw_panel(Stage& stage, const Rect& area, float alpha) {
    stage.canvas.nine_slice(stage.art.sprite("common/art/panel"), area, 28, faded(white, alpha));
}

void draw_pill(Stage& stage, const Rect& area, float alpha) {
    stage.canvas.nine_slice(stage.art.sprite("common/art/pill"), area, 20, faded(white, alpha));
}

void draw_button(Stage& stage, const Rect& area, bool focused, float alpha) {
    constexpr Rgba halo = faded(rgb(0xffb050), 0.3F);
    if (focused) stage.glow(area.centre(), area.size() * Vec2(0.75F, 1.2F), halo);
    stage.canvas.nine_slice(
        stage.art.sprite(focused ? "common/art/button_focused" : "common/art/button"), area, 20,
        faded(white, alpha));
}

void draw_well(Stage& stage, const Rect& area, float alpha) {
    stage.canvas.fill(area, faded(theme::night, 0.75F * alpha));
    for (const float y : {area.min.y, area.max.y - 1}) {
        stage.canvas.fill({{area.min.x, y}, {area.max.x, y + 1}}, faded(theme::trim, 0.3F * alpha));
    }
}

void draw_notice(Stage& stage, std::string_view text, Vec2 centre, Rgb colour) {
    constexpr Vec2 margins{56, 42};
    const TextStyle style = theme::no_wider(theme::coloured(theme::body, colour), 1080);
    draw_pill(stage, Rect::around(centre, margins + Vec2(stage.text.width(text, style), 0)));
    stage.text.draw(text, centre, style);
}

void draw_heading(Stage& stage, std::string_view title, Vec2 at) {
    constexpr Vec2 to_divider{0, 28};
    stage.text.draw(title, at, theme::heading);
    draw_icon(stage, "common/art/divider", at + to_divider, 1);
}

void draw_veil(Stage& stage, float strength) {
    if (strength > 0) stage.canvas.fill(whole_screen, faded(theme::night, strength));
}

void draw_bar(Stage& stage, const Bar& bar) {
    constexpr float shine_height = 2;
    stage.canvas.nine_slice(stage.art.sprite("common/art/bar"), bar.area, 12);
    const Rect trough = bar.area.grown(-std::min(5.5F, bar.area.size().y / 4));
    const auto part = [&](float fraction) {
        return Rect::at(trough.min, trough.size() * Vec2(saturate(fraction), 1));
    };
    stage.canvas.fill(part(bar.lost), faded(theme::gold, 0.45F));
    const Rect filled = part(bar.full);
    stage.canvas.fill(filled, opaque(bar.top), opaque(bar.bottom));
    stage.canvas.fill(Rect::at(filled.min + Vec2(0, 1), {filled.size().x, shine_height}),
                      faded(white, 0.3F));
    // Anything narrower than a pixel may fall between two.
    const float notch = std::max(1.0F, 1 / stage.canvas.pixels_a_unit());
    for (int i = 1; i < bar.notches; ++i) {
        const float x = part(static_cast<float>(i) / static_cast<float>(bar.notches)).max.x;
        stage.canvas.fill({{x, trough.min.y}, {x + notch, trough.max.y}}, faded(ink, 0.4F));
    }
}

float draw_control(Stage& stage, Control control, Vec2 left, float alpha) {
    constexpr float key_margin = 16;
    const std::string label = label_of(control);
    const TextStyle style{.size = 15, .colour = faded(ink, alpha), .outlined = false};
    const std::string_view picture = picture_of(label, control);
    if (!picture.empty()) return draw_pictured_control(stage, picture, way_of(label), left, alpha);
    const float width = std::max(control_height, stage.text.width(label, style) + key_margin);
    const Vec2 centre = left + Vec2(width / 2, 0);
    if (alpha <= 0) return width;
    if (is_on_pad(control) && label.size() == 1) {
        draw_icon(stage, "common/art/pad_button", centre, 0.85F, faded(white, alpha));
    } else {
        stage.canvas.nine_slice(stage.art.sprite("common/art/keycap"),
                                Rect::around(centre, {width, control_height}), 12,
                                faded(white, alpha));
    }
    stage.text.draw(label, centre - Vec2(0, 2), style);
    return width;
}

float draw_unbound(Stage& stage, Vec2 left, float alpha) {
    return draw_pictured_control(stage, "common/art/warning", std::nullopt, left, alpha);
}

void draw_prompts(Stage& stage, std::span<const Prompt> prompts, Vec2 centre, float alpha) {
    const float width = lay_out_prompts(stage, prompts, centre, 0);
    if (width <= 0) return;
    constexpr Vec2 margins{30, 12};
    const Rect backing = Rect::around(centre, Vec2(width, control_height) + margins);
    stage.canvas.nine_slice(stage.art.sprite("common/art/backing"), backing, 20,
                            faded(white, alpha));
    lay_out_prompts(stage, prompts, centre - Vec2(width / 2, 0), alpha);
}

void draw_pointer(Stage& stage, std::string_view art) {
    if (const auto pointer = stage.pointer()) draw_icon(stage, art, *pointer, 1);
}

} // namespace gloam
