#pragma once

#include "games/curse/screen/shot.hpp"

namespace gloam::curse {

// Every noise that she hears, as a wave: rings on the ground, and a sign of what made it. One
// that is off the screen shows at its edge, so that the game can be played in silence.
class Waves {
public:
    void take(const View& view);
    void advance(Seconds elapsed);

    void draw_rings(Shot& shot) const;

    // The canvas must be drawing straight onto the screen.
    void draw_signs(Shot& shot, const Projection& lens) const;

private:
    struct Wave {
        Noise noise;
        bool own = false;
        Seconds age{};

        [[nodiscard]] float part() const { return age / noise.life; }
    };

    std::vector<Wave> waves_;
};

} // namespace gloam::curse
