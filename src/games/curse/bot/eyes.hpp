#pragma once

#include "games/curse/bot/situation.hpp"

namespace gloam::curse::bot {

// Turns her head: smoothly, no faster than her skill allows, and never for long the same way.
class Eyes {
public:
    // She looks at `watch`, or else along the move in `input` and about her.
    void look(std::optional<Vec2> watch, const Situation& now, Input& input);

    // She points at the very spot, for a throw.
    void aim_at(Vec2 mark, const Situation& now, Input& input);

private:
    float wandering_gaze(const Situation& now, Vec2 move);
    void turn_to(float angle, float haste, float distance, const Situation& now, Input& input);

    std::optional<float> bearing_; // what she takes for straight ahead
    float aside_ = 0;              // how far from that she is looking
    Ticks next_look_{};
    Ticks next_glance_back_{};
    float turning_ = 0; // radians a second
};

} // namespace gloam::curse::bot
