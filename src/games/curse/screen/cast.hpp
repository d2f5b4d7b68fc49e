#pragma once

#include "games/curse/screen/shot.hpp"
#include "games/curse/screen/witch_art.hpp"
#include "stage/appearances.hpp"

namespace gloam::curse {

// The witches on the screen: herself and those in sight, or for the dead, everyone.
class Cast {
public:
    void take(const Setup& setup, const View& view);
    void advance(Seconds elapsed);

    // Where a witch who is known by her seat is drawn, between ticks.
    [[nodiscard]] std::optional<Vec2> place_of(Seat seat, float between) const;
    [[nodiscard]] std::vector<Vec2> feet() const;

    void draw_ground_marks(Shot& shot) const;
    void queue(Shot& shot) const;
    void draw_glows(Shot& shot) const;

private:
    struct Actor {
        Figure figure;
        std::optional<Self> known{}; // all about her, where the viewer may know it
    };
    struct Motion {
        float stride = 0;
        float pace = 0;
        float drift = 0;
        float crouch = 0;
        float recoil = 0;
        float hidden = 0;
        float guard = 0;
    };
    struct Remains {
        Vec2 at{};
        Look look;
        Seconds age{};
    };
    using Entry = Appearances<Actor, Motion>::Entry;

    static WitchPose pose_of(const Shot& shot, const Entry& entry);
    static void draw_actor(Shot& shot, const Entry& entry);
    static void draw_swing_trail(Shot& shot, const Entry& entry, const WitchPose& pose);

    Appearances<Actor, Motion> actors_;
    std::vector<Remains> remains_;
};

} // namespace gloam::curse
