// A View starts from nothing, and gains only what its seat sees, hears or remembers.

#include "core/overloaded.hpp"
#include "games/curse/rules/play.hpp"
#include "games/curse/view/redaction.hpp"
#include "games/curse/view/sight.hpp"

namespace gloam::curse {
namespace {

bool is_perceived(const Event& event, const Witch& viewer, const Eye& eye) {
    const Seat her = viewer.seat;
    return on(
        event,
        [&](const Noise& noise) {
            if (noise.only_for && noise.only_for != her) return false;
            return noise.mine == her || (noise.kind != Noise::Kind::heartbeat &&
                                         within(noise.at, viewer.body.at, noise.range));
        },
        [&](const Hit& hit) { return hit.target == her || eye.sees(hit.at); },
        [&](const Deflect& deflect) {
            return deflect.first == her || deflect.second == her || eye.sees(deflect.at);
        },
        [&](const Spectacle& sight) {
            if (sight.only_for) return sight.only_for == her;
            return (sight.radius > 0 && eye.sees_ring(sight.at, sight.radius)) ||
                   eye.sees(sight.at);
        },
        [&](const Deed& deed) { return deed.player == her; }, [](const Death&) { return true; });
}

// A blaze shines by itself. One across a threshold shows only if it reaches her.
bool is_seen(const Blaze& blaze, const Eye& eye, Vec2 viewer, const Footing& footing) {
    return eye.has_on_screen(blaze.at) ||
           (within(blaze.at, viewer, blaze.radius) &&
            footing.setup.land.obstacles.is_clear(blaze.at, viewer, footing.terrain.open));
}

// What is only told has no place, and comes after all that has one.
Vec2 place_of(const Event& event) {
    constexpr Vec2 nowhere{std::numeric_limits<float>::infinity()};
    return on(
        event, [&](const Deed&) { return nowhere; }, [&](const Death&) { return nowhere; },
        [](const auto& placed) { return placed.at; });
}

// State keeps things by seat or by age, and either order would tell of what she didn't see.
void sort_by_place(View& view) {
    std::ranges::sort(view.items, reads_before, &Item::at);
    std::ranges::sort(view.missiles, reads_before, &Missile::at);
    std::ranges::sort(view.blazes, reads_before, &Blaze::at);
    std::ranges::sort(view.terrain.cages, reads_before, &Cage::at);
    if (view.events.size() > 1) std::ranges::stable_sort(view.events, reads_before, place_of);
}

void add_what_she_sees(View& view, const Setup& setup, const State& state, const Eye& eye) {
    constexpr std::size_t usually_enough = 8;
    const Memory& memory = state.memories[view.self.seat];
    view.items.reserve(usually_enough);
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
        if (is_seen(burning.blaze, eye, view.self.body.at, {setup, state.terrain})) {
            view.blazes.push_back(burning.blaze);
        }
    }
    for (const Cage& cage : state.terrain.cages) {
        if (eye.sees_ring(cage.at, cage.bars_radius())) view.terrain.cages.push_back(cage);
    }
    std::ranges::sort(view.witches, {}, &Figure::tag);
    view.terrain.open = memory.open;
    view.terrain.patches = memory.patches;
    view.footprints = memory.footprints;
}

View known_to_all(const State& state) {
    View view;
    view.time = state.time;
    for (const Witch& witch : state.witches) view.alive[witch.seat] = witch.is_alive();
    view.outcome = state.outcome;
    if (state.outcome) view.story = state.story;
    return view;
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

View oversee(const State& state, std::span<const Event> events) {
    View view = known_to_all(state);
    view.self.life = Life::onlooking;
    view.story = state.story;
    view.events.assign(events.begin(), events.end());
    std::erase_if(view.events, is_imagined);
    add_everything(view, state);
    return view;
}

View observe(const Setup& setup, const State& state, std::span<const Event> events, Seat seat) {
    const Witch& witch = state.witches[seat];
    View view = witch.is_alive() ? known_to_all(state) : oversee(state, events);
    view.self = witch;
    if (!witch.is_alive()) return view;
    const Eye eye(setup, state.terrain.open, witch);
    add_what_she_sees(view, setup, state, eye);
    for (const Event& event : events) {
        if (is_perceived(event, witch, eye)) view.events.push_back(redacted(event, seat));
    }
    sort_by_place(view);
    return view;
}

} // namespace gloam::curse
