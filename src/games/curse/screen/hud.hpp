#pragma once

#include "games/curse/screen/soul_hud.hpp"
#include "games/curse/screen/world_painter.hpp"

namespace gloam::curse {

// How wide her slots are, at an interface size of 1.
float slots_width(const Rules& rules);

// Her meters, her slots, the curse's banner, and prompts over her head. A spectator gets those of
// the witch whom she follows, and a label over everyone.
class Hud {
public:
    // In a replay it prompts for nothing, and leaves room for the controls.
    explicit Hud(const Setup& setup, bool in_replay = false)
        : setup_(&setup), in_replay_(in_replay), soul_(setup.rules) {}

    void take(const WorldPainter& world);
    void advance(Seconds elapsed);
    void draw(Stage& stage, const WorldPainter& world) const;

private:
    // A meter's fraction, and a paler one that follows it down.
    struct Gauge {
        float now = 1;
        float trailing = 1;
    };

    void draw_meters(Stage& stage, const Self& witch) const;
    void draw_health_and_stamina(Stage& stage, const Self& witch, Vec2 shaken) const;
    void draw_condition(Stage& stage, const Self& witch) const;
    void draw_slots(Stage& stage, const Self& witch, bool is_own) const;
    void draw_banner(Stage& stage, const View& view) const;
    void draw_over_head(Stage& stage, const WorldPainter& world) const;
    void draw_labels(Stage& stage, const WorldPainter& world) const;
    void draw_edges(Stage& stage, const Self& self) const;

    const Setup* setup_;
    bool in_replay_;
    SoulHud soul_;
    Gauge health_;
    Gauge stamina_;
    float hurt_ = 0; // these fade from 1
    float refused_ = 0;
    float dread_ = 0;      // it rises to 1 while she is cursed
    Seconds shown_hurt_{}; // how much longer a wound is named
    bool cursed_ = false;
    Seconds time_{};
};

} // namespace gloam::curse
