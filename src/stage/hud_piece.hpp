#pragma once

#include "stage/stage.hpp"

namespace gloam {

namespace anchor {
inline constexpr Vec2 top_left{0, 0};
inline constexpr Vec2 top{screen_size.x / 2, 0};
inline constexpr Vec2 top_right{screen_size.x, 0};
inline constexpr Vec2 bottom_left{0, screen_size.y};
inline constexpr Vec2 bottom{screen_size.x / 2, screen_size.y};
inline constexpr Vec2 bottom_right = screen_size;
} // namespace anchor

// While one lives, all that is drawn takes the player's interface size, and stays sharp. It is laid
// out as for size 1, and grows from a point that stays where it is:
//
//     const HudPiece piece(stage, anchor::top_left);
//     draw_bar(stage, health);
//
// One made within another takes its place for a time: their sizes don't multiply.
class HudPiece {
public:
    // `shift` then moves it, in the screen's units, as when it must make way for a neighbour.
    // `scale` multiplies its size, as for one part of a split screen.
    HudPiece(Stage& stage, Vec2 anchor, Vec2 shift = {}, float scale = 1);
    ~HudPiece();
    HudPiece(const HudPiece&) = delete;
    HudPiece& operator=(const HudPiece&) = delete;

private:
    Stage* stage_;
    Projection fit_before_;
    float density_before_;
};

} // namespace gloam
