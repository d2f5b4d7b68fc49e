// Brings each living seat's memory up to date with what it now sees. Whatever is learnt in one
// tick is kept in order of place, since any other order would tell of things unseen.

#include "games/curse/rules/tick.hpp"
#include "games/curse/view/sight.hpp"

namespace gloam::curse {
namespace {

// A witch gets a fresh tag each time that she comes into view.
void notice_witches(const State& state, const Eye& eye, Seat viewer, Memory& memory) {
    std::vector<const Witch*> newcomers;
    for (const Witch& other : state.witches) {
        const bool seen = other.seat != viewer && other.is_present() &&
                          other.cover != Cover::hidden && eye.sees(other.body.at);
        Tag& tag = memory.tags[other.seat];
        if (!seen) tag = 0;
        if (seen && tag == 0) newcomers.push_back(&other);
    }
    std::ranges::sort(newcomers, reads_before, [](const Witch* one) { return one->body.at; });
    for (const Witch* newcomer : newcomers) memory.tags[newcomer->seat] = ++memory.last_tag;
}

void notice_gates(const Land& land, const OpenGates& open, const Eye& eye, Memory& memory) {
    if (memory.open == open) return;
    for (std::size_t id = 0; id < land.gates.size(); ++id) {
        if (memory.open[id] != open[id] && eye.sees(land.gates[id])) memory.open.flip(id);
    }
}

void notice_patches(const std::vector<Patch>& patches, const Eye& eye, Memory& memory) {
    const auto lacks = [](const std::vector<Patch>& list, const Patch& patch) {
        return std::ranges::find(list, patch) == list.end();
    };
    std::erase_if(memory.patches,
                  [&](const Patch& known) { return lacks(patches, known) && eye.sees(known); });
    const auto known = std::ssize(memory.patches);
    for (const Patch& patch : patches) {
        if (lacks(memory.patches, patch) && eye.sees(patch)) memory.patches.push_back(patch);
    }
    std::ranges::sort(memory.patches.begin() + known, memory.patches.end(), reads_before,
                      &Patch::at);
}

void notice_footprints(State& state, const Eye& eye, Seat viewer, Memory& memory) {
    std::vector<Footprint> found;
    const Rect cells{eye.frame().min / State::track_cell_size,
                     eye.frame().max / State::track_cell_size};
    state.tracks.each_in(cells, [&](Cell cell) {
        for (Track& track : state.tracks[cell]) {
            const bool out_of_date = track.known_to[viewer] == track.vanished;
            if (!out_of_date || !eye.sees(track.print.at)) continue;
            track.known_to.flip(viewer);
            if (!track.vanished) {
                found.push_back(track.print);
                continue;
            }
            auto& known = memory.footprints.edit();
            known.erase(std::ranges::find(known, track.print));
        }
    });
    std::ranges::sort(found, reads_before, &Footprint::at);
    for (const Footprint& print : found) memory.footprints.edit().push_back(print);
}

} // namespace

void perceive(const Setup& setup, State& state) {
    // Footprints are many and slow to change, so the seats take turns to look for them.
    constexpr std::size_t footprint_turns = 4;
    for (const Witch& witch : state.witches) {
        if (!witch.is_alive()) continue;
        const Eye eye(setup, state.terrain.open, witch);
        Memory& memory = state.memories[witch.seat];
        notice_witches(state, eye, witch.seat, memory);
        notice_gates(setup.land, state.terrain.open, eye, memory);
        notice_patches(state.terrain.patches, eye, memory);
        if ((state.time.count() + witch.seat) % footprint_turns == 0) {
            notice_footprints(state, eye, witch.seat, memory);
        }
    }
}

} // namespace gloam::curse
