#include "games/hover/view/blend.hpp"

namespace gloam::hover {

// Rockets and spells need no blending: they follow from the time.
View blended(const View& earlier, const View& later, float time) {
    if (later.time <= earlier.time) return later;
    const float part = (time - earlier.now()) / (later.now() - earlier.now());
    const auto turned = [&](float from, float to) {
        return turn_between(0, from + turn_between(from, to) * saturate(part));
    };
    View view = part < 1 ? earlier : later;
    view.time = Ticks{floor_to_int(time)};
    for (Craft& craft : view.craft) {
        const Motion& from = earlier.craft[craft.seat].motion;
        const Motion& to = later.craft[craft.seat].motion;
        craft.motion.at = glm::mix(from.at, to.at, part);
        craft.motion.velocity = glm::mix(from.velocity, to.velocity, saturate(part));
        craft.motion.facing = turned(from.facing, to.facing);
        craft.motion.lean = turned(from.lean, to.lean);
    }
    return view;
}

} // namespace gloam::hover
