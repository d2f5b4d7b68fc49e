#pragma once

#include "games/curse/screen/soul_watch.hpp"
#include "ui/controls_card.hpp"

namespace gloam::curse {

// The one meter of Soul Energy, with its three marks, and a notice as each is passed.
class SoulHud {
public:
    explicit SoulHud(const Rules& rules) : rules_(&rules) {}

    // `subject` is the witch whose meter is shown.
    void take(const View& view, const Self& subject);
    void advance(Seconds elapsed);

    // `bar` comes with its place, and with how full it is and lately was.
    void draw_meter(Stage& stage, const Self& witch, Bar bar) const;
    void draw_notice(Stage& stage) const;

private:
    void draw_marks(Stage& stage, const Self& witch, const Rect& trough) const;
    void draw_motes(Stage& stage, const Rect& filled) const;
    [[nodiscard]] std::string_view state_of(const Self& witch) const;

    const Rules* rules_;
    SoulWatch watch_;
    std::optional<SoulNews> news_;
    Seconds news_age_{};
    float energy_ = 0;
    Seconds resting_{}; // for how much longer she is said to be
    Seconds time_{};
};

// Puts the tips that hold under Soul Energy in place of those that don't.
void tell_of_soul_energy(ControlsCard& card);

} // namespace gloam::curse
