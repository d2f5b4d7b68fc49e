#pragma once

#include "games/possess/screen/hud_banners.hpp"
#include "games/possess/screen/hud_clock.hpp"

namespace gloam::possess {

class Hud {
public:
    // The Setup must outlive it.
    Hud(const Setup& setup, const View& first);

    void take(const View& view);
    void advance(const View& view, Seconds elapsed);

    // The same behind an offer, where only the bars move.
    void settle(const View& view, Seconds elapsed) { clock_.settle(view, elapsed); }

    // `head` is the top of her body, on the screen.
    void draw(Stage& stage, const View& view, Vec2 head, bool paused) const;

    // The pools alone, no larger than leaves room for the cards.
    void draw_over_offer(Stage& stage, const View& view) const;

private:
    const Setup* setup_;
    ClockPiece clock_;
    Banners banners_;
    float boss_lost_ = 0;
    float refusal_ = 0;
};

} // namespace gloam::possess
