#pragma once

#include "games/campus/screen/figures/crowd.hpp"
#include "games/campus/screen/place/furniture.hpp"
#include "stage/ground.hpp"

namespace gloam::campus {

// Draws the floor that she is on, or the overworld. `between` is how far a frame is from the tick
// before toward the last View's.
class PlacePainter {
public:
    // The Setup must outlive it.
    PlacePainter(const Setup& setup, const View& first);

    // Call once a tick.
    void take(const View& view);
    // The camera looks this far from her, in tiles.
    void pass_time(Seconds elapsed, float between, Vec2 aside = {});

    void draw(Stage& stage, float between);
    // Alarm, doubt and remarks, over everybody's heads.
    void draw_marks(Stage& stage, float between) const;

    [[nodiscard]] Projection projection() const { return camera_.projection(); }
    [[nodiscard]] Vec2 her_place(float between) const { return crowd_.her_place(between); }

private:
    // All that is begun afresh at each Visit.
    struct Stop {
        Stop(const Floor& floor, const Visit& visit);

        Ground ground;
        Lamps lamps;
        Furniture furniture;
    };

    // A sound or a find, as it spreads from its place.
    struct Ripple {
        Vec2 at{};
        float reach = 0;
        Rgb colour{};
        float age = 0;
    };

    void follow(const Event& event);
    void look_at(Vec2 place);

    const Setup* setup_;
    View view_;
    std::vector<Officer> before_; // a tick ago
    std::unique_ptr<Stop> stop_;
    Crowd crowd_;
    Camera camera_{{28, 15.75F}};
    LightMap light_;
    std::vector<Ripple> ripples_;
    float time_ = 0;
};

} // namespace gloam::campus
