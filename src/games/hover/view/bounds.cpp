#include "games/hover/view/bounds.hpp"

namespace gloam::hover {

bool Bounds::allows(const Motion& motion) const {
    constexpr float leeway = 2; // tiles
    return Rect{{}, setup.arena.size}.grown(leeway).contains(motion.at);
}

bool Bounds::allows(const View& view) const {
    constexpr std::size_t most_rockets = 1024;
    const std::size_t seats = setup.seats.size();
    if (view.craft.size() != seats || view.rockets.size() > most_rockets) return false;
    for (std::size_t seat = 0; seat < seats; ++seat) {
        if (view.craft[seat].seat != Seat(seat)) return false;
    }
    return !view.outcome ||
           (view.outcome->scores.size() == seats && view.outcome->winners.size() <= seats);
}

} // namespace gloam::hover
