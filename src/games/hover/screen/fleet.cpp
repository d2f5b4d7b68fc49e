#include "games/hover/screen/fleet.hpp"

namespace gloam::hover {

void Fleet::take(const View& view) {
    constexpr float leap = 2.5F; // tiles
    wakes_.resize(view.craft.size());
    for (std::size_t seat = 0; seat < wakes_.size(); ++seat) {
        const Craft& craft = view.craft[seat];
        std::deque<Footprint>& wake = wakes_[seat];
        while (!wake.empty() && wake.front().tick >= view.now()) wake.pop_front();
        while (!wake.empty() && wake.back().tick < view.now() - trail_ticks) wake.pop_back();
        if (!wake.empty() && !within(wake.front().motion.at, craft.motion.at, leap)) wake.clear();
        wake.push_front({craft.motion, view.now(), craft.dash.is_on(view.time)});
    }
}

Motion Fleet::motion_of(Seat seat, float now) const {
    const std::deque<Footprint>& wake = wake_of(seat);
    Motion motion = wake[0].motion;
    if (wake.size() < 2) return motion;
    const Motion& before = wake[1].motion;
    const float back = saturate((wake[0].tick - now) / (wake[0].tick - wake[1].tick));
    motion.at = glm::mix(motion.at, before.at, back);
    motion.velocity = glm::mix(motion.velocity, before.velocity, back);
    motion.facing += turn_between(motion.facing, before.facing) * back;
    motion.lean += turn_between(motion.lean, before.lean) * back;
    return motion;
}

} // namespace gloam::hover
