#pragma once

#include "games/possess/screen/hud_style.hpp"

namespace gloam::possess {

// The two pools, at the top of the screen. The one that drains has the long bar, with its rate,
// its seconds and what her abilities would take from it.
class ClockPiece {
public:
    static constexpr float height = 112;

    void advance(const View& view, Seconds elapsed);
    void settle(const View& view, Seconds elapsed); // while the clock is stopped
    void draw(Stage& stage, const Rules& rules, const View& view, float scale = 1) const;

    // Of its throbbing, in beats.
    [[nodiscard]] float phase() const { return phase_; }

private:
    void draw_draining(Stage& stage, const Rules& rules, const View& view) const;
    void draw_seconds(Stage& stage, const Clock& clock) const;

    Tag body_ = witch_tag;
    float lost_ = 0; // the part that the long bar showed a moment ago
    float phase_ = 0;
};

} // namespace gloam::possess
