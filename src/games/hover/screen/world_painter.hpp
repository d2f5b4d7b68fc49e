#pragma once

#include "games/hover/screen/pane.hpp"
#include "stage/stage.hpp"

#include <memory>

namespace gloam::hover {

class ArenaPainter;
class Effects;
class Fleet;
struct Shot;

// The arena and all that is in it, for any number of panes, which share all that is kept.
class WorldPainter {
public:
    // The Setup must outlive it.
    WorldPainter(const Setup& setup, View first);
    ~WorldPainter();
    WorldPainter(const WorldPainter&) = delete;
    WorldPainter& operator=(const WorldPainter&) = delete;

    // Paints the whole arena for those panes now, so that no frame of the round is late. Without
    // this, each part is painted as a camera nears it.
    void load(Stage& stage, std::span<const Pane> panes);

    // Call once a tick, and the other two once a frame. A replay's effects go at its `speed`.
    void take(View view);
    void advance(Seconds elapsed, float between, float speed = 1);

    // Draws nothing outside the panes' areas, and leaves the canvas unclipped, in the screen's
    // units. Their cameras need no advancing or shaking, and are sharpest all at one scale.
    void draw(Stage& stage, std::span<const Pane> panes);

    // Shows a View that doesn't follow from the last, with nothing left over.
    void cut_to(View view);

    [[nodiscard]] const View& view() const { return view_; }

    // A craft as it is drawn in this frame, between the last two Views.
    [[nodiscard]] Motion motion_of(Seat seat) const;

private:
    [[nodiscard]] float now() const { return view_.now() - step_ * (1 - between_); }
    [[nodiscard]] Shot shot_of(Stage& stage, const Pane& pane) const;
    void fit(Stage& stage, std::span<const Pane> panes);
    void pass(Seconds time);
    void draw_scenery(Shot& shot);

    const Setup* setup_;
    View view_;
    std::unique_ptr<ArenaPainter> arena_;
    std::unique_ptr<Fleet> fleet_;
    std::unique_ptr<Effects> effects_;
    float step_ = 0; // ticks from the View before
    float between_ = 1;
    float art_scale_ = 1;
    Seconds time_{};
    int taken_since_frame_ = 0;
};

} // namespace gloam::hover
