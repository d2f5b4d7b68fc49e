#pragma once

#include "games/hover/screen/shot.hpp"
#include "stage/particles.hpp"

namespace gloam::hover {

// The points that a hit gave or took, floating over a craft.
struct FloatingPoints {
    static constexpr Seconds lasts{1.5F};

    Seat craft{};
    int points = 0;
    Seconds age{};
};

// What events and driving leave behind: particles, marks on the floor, points and shaking.
class Effects {
public:
    explicit Effects(const Setup& setup);

    void take(const View& view);
    void advance(Seconds elapsed);

    void draw_marks(Shot& shot) const { marks_.draw(shot.stage, shot.visible); }
    void draw_particles(Shot& shot) const { particles_.draw(shot.stage, shot.visible); }

    // The oldest first.
    [[nodiscard]] const std::vector<FloatingPoints>& points() const { return points_; }

    // In tiles, for that seat's camera.
    [[nodiscard]] float shaking(Seat seat) const { return shaking_.at(seat); }

private:
    void show(const View& view, const Deed& deed);
    void show(const View& view, const Hit& hit);
    void show(const View& /*view*/, const Awarded& /*awarded*/) {}
    void churn_floor(const View& view, const Craft& craft);
    void shake(Seat seat, float tiles);

    const Setup* setup_;
    Particles particles_;
    Particles marks_;
    std::vector<FloatingPoints> points_;
    std::vector<float> shaking_; // by seat
};

} // namespace gloam::hover
