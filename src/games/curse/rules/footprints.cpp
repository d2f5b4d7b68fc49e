#include "games/curse/rules/tick.hpp"

namespace gloam::curse {

void leave_footprint(Tick& tick, Witch& witch) {
    constexpr float straddle = 0.11F;
    const Body& body = witch.body;
    witch.left_foot = !witch.left_foot;
    if (!tick.rules.surfaces[tick.footing().surface_at(body.at)].footprints) return;
    const Vec2 side = right_of(unit_or(body.velocity, {1, 0})) * straddle;
    const Footprint print{witch.left_foot ? body.at - side : body.at + side,
                          angle_of(body.velocity), tick.look_of(witch.seat).witch_class};
    auto& tracks = tick.state.tracks;
    tracks[tracks.clamped(cell_of(print.at / State::track_cell_size))].push_back(
        {print, witch.seat});
    tick.state.footprints.edit().push_back(print);
}

void erase_footprints(State& state, Seat owner) {
    auto& remaining = state.footprints.edit();
    remaining.clear();
    for (std::vector<Track>& tracks : state.tracks.cells()) {
        for (Track& track : tracks) {
            track.known_to.reset(owner);
            if (track.owner == owner) track.vanished = true;
            if (!track.vanished) remaining.push_back(track.print);
        }
        std::erase_if(tracks, [](const Track& one) { return one.vanished && one.known_to.none(); });
    }
    state.memories[owner] = {};
}

} // namespace gloam::curse
