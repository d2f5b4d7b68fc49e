#pragma once

#include "games/campus/screen/figures/chatter.hpp"
#include "games/campus/screen/figures/heroine.hpp"
#include "games/campus/screen/figures/watchman.hpp"

namespace gloam::campus {

// The student and the officers on a floor. `between` is how far a frame is from the tick before
// toward the last View's.
class Crowd {
public:
    explicit Crowd(const Setup& setup) : setup_(&setup) {}

    // Call once a tick.
    void take(const View& view);
    void pass_time(Seconds elapsed);

    [[nodiscard]] Vec2 her_place(float between) const { return her_.place(between); }

    // Draws their shadows now, and queues their figures. The canvas is drawing in tiles.
    void add_figures(Stage& stage, DepthQueue& upright, const LightMap& light, float art_scale,
                     float between) const;

    // What shows over their heads: alarm, doubt and remarks. The canvas is drawing on the screen.
    void draw_marks(Stage& stage, const Projection& world, float between) const;

private:
    void arrive(const View& view);

    const Setup* setup_;
    std::optional<FloorId> floor_;
    Heroine her_{Student::sprocket, {}};
    std::vector<Watchman> officers_;
    Chatter chatter_;
};

} // namespace gloam::campus
