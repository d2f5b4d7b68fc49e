#pragma once

#include "games/campus/screen/figures/mover.hpp"
#include "games/campus/view/officer.hpp"
#include "games/campus/view/rules.hpp"
#include "stage/depth_queue.hpp"

namespace gloam::campus {

// An officer as he is seen on one floor.
class Watchman {
public:
    Watchman(Persona persona, const Officer& officer);

    void take(const OfficerRules& rules, const Officer& officer);
    void pass_time(Seconds elapsed);
    void add_figure(const Limelight& lime, DepthQueue& upright) const;

    // Gives the point on the screen that is just above it, or above his cap if he has none.
    Vec2 draw_mark(Stage& stage, const Projection& world, float between) const;

private:
    Mover mover_;
    Duty duty_;
    std::string_view mark_; // its art
    float mark_age_ = 0;
    float tiredness_ = 0;  // from 0 to 1
    float donut_left_ = 0; // likewise
    float time_ = 0;
};

// Drops that fly off a brow, more of them as `tiredness` nears 1. The canvas is drawing in tiles.
struct Brow {
    Vec2 at{};
    float tiredness = 0;
    float time = 0;
    float art_scale = 1;
};
void draw_sweat(Stage& stage, const Brow& brow);

} // namespace gloam::campus
