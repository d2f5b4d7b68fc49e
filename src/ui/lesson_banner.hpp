#pragma once

#include "match/tutor.hpp"
#include "ui/controls_card.hpp"

#include <functional>

namespace gloam {

// A tutorial's words, controls and progress, on a card at the foot of the screen.
class LessonBanner {
public:
    // The Tutor must outlive it. Lessons name their controls by the rows of `controls`.
    // The prompt to leave is moved by `way_out_shift` from its corner, if the game needs that.
    LessonBanner(const Tutor& tutor, ControlsCard controls, Vec2 way_out_shift = {})
        : tutor_(&tutor), controls_(std::move(controls)), way_out_shift_(way_out_shift) {}

    // It rises by `lift`, to uncover what the game has there, and sinks a while after that ends.
    void advance(Seconds elapsed, float lift = 0);

    // `draw_teacher` is given the middle of her medallion.
    void draw(Stage& stage, const std::function<void(Vec2)>& draw_teacher) const;

private:
    void draw_heading_row(Stage& stage) const;
    void draw_words(Stage& stage) const;
    void draw_controls(Stage& stage) const;

    const Tutor* tutor_;
    ControlsCard controls_;
    Vec2 way_out_shift_;
    std::string words_;
    Seconds said_for_{};
    Seconds unlifted_for_{};
    float wanted_lift_ = 0;
    float lift_ = 0;
    float progress_ = 0;
};

} // namespace gloam
