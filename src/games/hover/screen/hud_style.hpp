#pragma once

// The palette, lettering and plates that Hover's HUD and ceremony are made of.

#include "games/hover/screen/shot.hpp"
#include "stage/hud_piece.hpp"
#include "ui/widgets.hpp"

namespace gloam::hover {

namespace neon {
inline constexpr Rgb text = rgb(0xf0f4ff);
inline constexpr Rgb dim = rgb(0xa8b0e0);
inline constexpr Rgb trim = rgb(0x7c86e0);
inline constexpr Rgb dark = rgb(0x0a0c1e);
inline constexpr Rgb cyan = rgb(0x6ff0ff);
inline constexpr Rgb pink = rgb(0xff6a9a);
inline constexpr Rgb violet = rgb(0xc9a8ff);
inline constexpr Rgb amber = rgb(0xffb04a);
inline constexpr Rgb gold = rgb(0xffe27a);
inline constexpr Rgb volt = rgb(0xd4ff5a);

constexpr TextStyle letters(float size, Rgb colour = text, float alpha = 1) {
    return {.size = size, .colour = faded(colour, alpha)};
}
} // namespace neon

// A dark plate with a neon edge.
void draw_plate(Stage& stage, const Rect& area, Rgb trim = neon::trim, float alpha = 1);

// A piece of hover/art/hud. It is sharp at `size`, which the placement's scale multiplies.
void draw_emblem(Stage& stage, std::string_view name, float size, Placement placement);

// Rises from 0 to 1 as `part` does, with a little overshoot.
float popped(float part);

// The part of the screen that one HUD has. Its pieces are laid out as for the whole screen, from
// the part's corners and edges, and are drawn smaller in a smaller part.
class HudFrame {
public:
    HudFrame(Stage& stage, const Rect& area);

    // `side` runs from 0 to 1 across and down the part.
    [[nodiscard]] Vec2 at(Vec2 side) const { return glm::mix(area_.min, area_.max, side); }
    [[nodiscard]] HudPiece piece(Vec2 anchor) const { return {*stage_, anchor, {}, scale_}; }

    [[nodiscard]] const Rect& area() const { return area_; }
    [[nodiscard]] float size() const { return scale_ * stage_->preferences.display.interface_size; }

    // Where a part of the piece with that anchor comes out.
    [[nodiscard]] Rect on_screen(const Rect& part, Vec2 anchor) const {
        return {anchor + (part.min - anchor) * size(), anchor + (part.max - anchor) * size()};
    }

    // How much can be laid out in it.
    [[nodiscard]] Vec2 room() const { return area_.size() / size(); }

    static constexpr float margin = 12;

private:
    Stage* stage_;
    Rect area_;
    float scale_;
};

} // namespace gloam::hover
