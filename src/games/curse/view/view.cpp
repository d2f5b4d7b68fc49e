#include "games/curse/view/view.hpp"

#include "games/curse/view/reach.hpp"

namespace gloam::curse {

Self onlooker(const Setup& setup) {
    return {
        .seat = Seat(most_seats), .life = Life::onlooking, .body = {.at = setup.land.viewpoint}};
}

Figure figure_of(const Setup& setup, const Self& witch, Tag tag) {
    const Body& body = witch.body;
    Figure figure{.tag = tag,
                  .look = setup.seats[witch.seat].look,
                  .at = body.at,
                  .velocity = body.velocity,
                  .facing = body.facing,
                  .gait = body.gait,
                  .stretch = witch.stretch,
                  .stunned = body.is_stunned(),
                  .on_guard = witch.guard > no_ticks};
    if (body.is_swinging()) figure.swing = swing_progress(body, setup.rules.melee);
    return figure;
}

} // namespace gloam::curse
