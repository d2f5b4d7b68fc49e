#pragma once

#include "games/campus/view/view.hpp"
#include "stage/depth_queue.hpp"
#include "stage/light_map.hpp"
#include "stage/stage.hpp"

#include <memory>

namespace gloam::campus {

// The student and the officers on a floor. `between` is how far a frame is from the tick before
// toward the last View's.
class Crowd {
public:
    explicit Crowd(const Setup& setup);
    ~Crowd();
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;

    // Call once a tick.
    void take(const View& view);
    void pass_time(Seconds elapsed);

    [[nodiscard]] Vec2 her_place(float between) const;

    // Draws their shadows now, and queues their figures. The canvas is drawing in tiles.
    void add_figures(Stage& stage, DepthQueue& upright, const LightMap& light, float art_scale,
                     float between);

    // What shows over their heads: alarm, doubt and remarks. The canvas is drawing on the screen.
    void draw_marks(Stage& stage, const Projection& world, float between);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gloam::campus
