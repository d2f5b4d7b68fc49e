#pragma once

#include "games/hover/view/view.hpp"

#include <deque>

namespace gloam::hover {

// Where a craft was at one tick.
struct Footprint {
    Motion motion;
    float tick = 0;
    bool dashing = false;
};

// Where the craft have lately been, so that they can be drawn between ticks, with trails.
class Fleet {
public:
    static constexpr float trail_ticks = 32;

    // A craft that has jumped, as after a correction, is not drawn sliding there.
    void take(const View& view);

    // `now` is in ticks, and no earlier than the View before the last.
    [[nodiscard]] Motion motion_of(Seat seat, float now) const;

    // The newest first.
    [[nodiscard]] const std::deque<Footprint>& wake_of(Seat seat) const { return wakes_.at(seat); }

private:
    std::vector<std::deque<Footprint>> wakes_;
};

} // namespace gloam::hover
