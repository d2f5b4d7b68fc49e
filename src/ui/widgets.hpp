#pragma once

#include "stage/stage.hpp"
#include "ui/action.hpp"
#include "ui/theme.hpp"

#include <span>

namespace gloam {

// Art drawn at `scale`, and rendered to be sharp at that size.
void draw_icon(Stage& stage, std::string_view art, Vec2 at, float scale, Rgba tint = opaque(white));

void draw_panel(Stage& stage, const Rect& area, float alpha = 1);
void draw_pill(Stage& stage, const Rect& area, float alpha = 1);
void draw_button(Stage& stage, const Rect& area, bool focused, float alpha = 1);

// A dark hollow in a panel, for a list or a line of text.
void draw_well(Stage& stage, const Rect& area, float alpha = 1);

// A line of text on a pill that fits it.
void draw_notice(Stage& stage, std::string_view text, Vec2 centre, Rgb colour = theme::parchment);

// A title with an ornament under it.
void draw_heading(Stage& stage, std::string_view title, Vec2 at);

// Darkens all that is behind.
void draw_veil(Stage& stage, float strength);

// A meter. `lost` is a paler part beyond `full`, which shows what has just gone.
struct Bar {
    Rect area;
    float full = 1;
    float lost = 0;
    Rgb top{};
    Rgb bottom{};
    int notches = 5;
};
void draw_bar(Stage& stage, const Bar& bar);

// A picture of a control, from its left edge. It gives its width, and draws nothing at alpha 0.
float draw_control(Stage& stage, Control control, Vec2 left, float alpha = 1);

// The same for an action that the player has left without one.
float draw_unbound(Stage& stage, Vec2 left, float alpha = 1);

// What to press for something, on the device in use.
struct Prompt {
    const Action* action = nullptr;
    std::string text;
};
void draw_prompts(Stage& stage, std::span<const Prompt> prompts, Vec2 centre, float alpha = 1);

// The mouse's pointer, unless a pad is in use.
void draw_pointer(Stage& stage, std::string_view art = "common/art/pointer");

} // namespace gloam
