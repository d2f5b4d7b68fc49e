#pragma once

#include "games/campus/screen/figures/mover.hpp"
#include "games/campus/view/view.hpp"
#include "stage/depth_queue.hpp"

namespace gloam::campus {

// The student as she is seen on one floor.
class Heroine {
public:
    Heroine(Student student, const Walker& her);

    [[nodiscard]] Speaker who() const { return mover_.performer.who(); }
    [[nodiscard]] Vec2 place(float between) const { return mover_.place(between); }

    void take(const Rules& rules, const Floor& floor, const View& view);
    void pass_time(Seconds elapsed);
    void add_figure(const Limelight& lime, DepthQueue& upright) const;
    void draw_mark(Stage& stage, const Projection& world) const;

private:
    void draw_underfoot(const Limelight& lime, Vec2 feet) const;
    void draw_speed_lines(Stage& stage, Vec2 feet) const;
    void draw_pop(const Limelight& lime) const;
    void draw_body(const Limelight& lime, const Posed& posed, float alpha) const;

    Mover mover_;
    std::string item_; // in her hand, if any
    bool is_hidden_ = false;
    bool is_covered_ = false;
    bool is_chased_ = false;
    bool is_bursting_ = false;
    Vec2 hiding_place_{}; // the middle of its front edge
    float hiding_height_ = 0;
    float hidden_ = 0;  // from 0, in the open, to 1
    float covered_ = 0; // likewise, by whatever stands in front of her
    float since_pop_ = 1;
    float grace_ = 0; // the part that is left
    float time_ = 0;
};

} // namespace gloam::campus
