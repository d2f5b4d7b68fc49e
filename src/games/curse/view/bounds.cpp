#include "games/curse/view/bounds.hpp"

namespace gloam::curse {

bool Bounds::allows(const Self& witch) const {
    const bool follows_rightly =
        !witch.following || witch.life == Life::spectating || witch.life == Life::onlooking;
    return witch.slot < setup.rules.hands.slots && follows_rightly &&
           (!witch.cursed || witch.curse_time > no_ticks);
}

bool Bounds::allows(const Story& story) const {
    return story.deaths.size() <= setup.seats.size() &&
           std::ranges::all_of(story.deaths,
                               [](const Death& death) { return death.cause.has_value(); });
}

bool Bounds::allows(const View& view) const {
    if (view.everyone.size() != (view.self.is_alive() ? 0 : setup.seats.size())) return false;
    for (std::size_t seat = 0; seat < view.everyone.size(); ++seat) {
        if (view.everyone[seat].seat != Seat(seat)) return false;
    }
    const bool fate_is_told =
        std::ranges::count(view.story->deaths, view.self.seat, &Death::player) > 0;
    if (view.self.life == Life::fallen && !fate_is_told) return false;
    if (view.witches.size() >= most_seats || view.terrain.cages.size() > 256 ||
        view.blazes.size() > 256)
        return false;
    return !view.outcome || (!view.outcome->winners.empty() && view.time > no_ticks);
}

} // namespace gloam::curse
