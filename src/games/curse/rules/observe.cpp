// A View starts from nothing, and gains only what its seat sees, hears or remembers.

#include "core/overloaded.hpp"
#include "games/curse/rules/play.hpp"
#include "games/curse/view/sight.hpp"

namespace gloam::curse {
namespace {

using Perceived = std::optional<Event>;

// An event as a living witch gets it, if she does at all.
Perceived as_perceived(const Event& event, const Witch& viewer, const Eye& eye) {
    const auto if_hers = [&](std::optional<Seat> seat) {
        return seat == viewer.seat ? seat : std::nullopt;
    };
    const auto when = [](bool perceived, const auto& told) {
        return perceived ? Perceived(told) : std::nullopt;
    };
    return on(
        event,
        [&](Noise noise) {
            noise.mine = if_hers(noise.mine);
            const bool in_earshot = noise.kind != Noise::Kind::heartbeat &&
                                    within(noise.at, viewer.body.at, noise.range);
            return when(noise.mine || in_earshot, noise);
        },
        [&](Hit hit) {
            hit.by = if_hers(hit.by);
            hit.target = if_hers(hit.target);
            // A backstab's size would tell whether its victim was cursed.
            if (!hit.target) hit.damage = 0;
            return when(hit.target || eye.sees(hit.at), hit);
        },
        [&](const Deflect& deflect) {
            const auto hers = if_hers(deflect.first) ? deflect.first : if_hers(deflect.second);
            return when(hers || eye.sees(deflect.at), Deflect{deflect.at, hers});
        },
        [&](const Spectacle& sight) {
            const bool ring_seen = sight.radius > 0 && eye.sees_ring(sight.at, sight.radius);
            return when(ring_seen || eye.sees(sight.at), sight);
        },
        [&](const Deed& deed) { return when(deed.player == viewer.seat, deed); },
        [&](const Death& death) {
            return Perceived(Death{.player = death.player, .when = death.when});
        });
}

void add_what_she_sees(View& view, const Setup& setup, const State& state, const Eye& eye) {
    const Memory& memory = state.memories[view.self.seat];
    for (const Witch& other : state.witches) {
        const Tag tag = memory.tags[other.seat];
        if (tag != 0) view.witches.push_back(figure_of(setup, other, tag));
    }
    for (const LooseItem& loose : state.items) {
        if (eye.sees(loose.item.at)) view.items.push_back(loose.item);
    }
    for (const Flight& flight : state.flights) {
        if (eye.sees(flight.missile.at)) view.missiles.push_back(flight.missile);
    }
    for (const Burning& burning : state.burnings) {
        const Blaze& blaze = burning.blaze;
        if (eye.has_on_screen(blaze.at) || within(blaze.at, view.self.body.at, blaze.radius)) {
            view.blazes.push_back(blaze);
        }
    }
    for (const Cage& cage : state.terrain.cages) {
        if (eye.sees_ring(cage.at, cage.bars_radius())) view.terrain.cages.push_back(cage);
    }
    std::ranges::sort(view.witches, {}, &Figure::tag);
    std::ranges::sort(view.items, reads_before, &Item::at);
    view.terrain.open = memory.open;
    view.terrain.patches = memory.patches;
    view.footprints = memory.footprints;
}

void add_everything(View& view, const State& state) {
    view.everyone.assign(state.witches.begin(), state.witches.end());
    view.items.reserve(state.items.size());
    for (const LooseItem& loose : state.items) view.items.push_back(loose.item);
    for (const Flight& flight : state.flights) view.missiles.push_back(flight.missile);
    for (const Burning& burning : state.burnings) view.blazes.push_back(burning.blaze);
    view.terrain = state.terrain;
    view.footprints = state.footprints;
}

} // namespace

View observe(const Setup& setup, const State& state, std::span<const Event> events, Seat seat) {
    const Witch& witch = state.witches[seat];
    View view;
    view.time = state.time;
    view.self = witch;
    for (const Witch& other : state.witches) view.alive[other.seat] = other.is_alive();
    view.outcome = state.outcome;
    if (state.outcome || !witch.is_alive()) view.story = state.story;
    if (!witch.is_alive()) {
        add_everything(view, state);
        view.events.assign(events.begin(), events.end());
        return view;
    }
    const Eye eye(setup, state.terrain.open, witch.body, witch.circle);
    add_what_she_sees(view, setup, state, eye);
    for (const Event& event : events) {
        if (auto told = as_perceived(event, witch, eye)) view.events.push_back(*told);
    }
    // The rules go seat by seat, so the order of their events would tell who made a noise.
    std::ranges::stable_sort(view.events, reads_before, [](const Event& event) {
        const auto* noise = std::get_if<Noise>(&event);
        return noise != nullptr ? noise->at : Vec2(-1);
    });
    return view;
}

} // namespace gloam::curse
