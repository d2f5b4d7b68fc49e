#include "games/hover/rules/play.hpp"
#include "games/hover/rules/tick.hpp"
#include "games/hover/view/driving.hpp"
#include "games/hover/view/physics.hpp"

namespace gloam::hover {
namespace {

// A round is for its people: when the last of them all give up, it ends as it stands.
bool is_given_up(const Tick& tick, std::span<const Input> inputs) {
    int people = 0;
    int leaving = 0;
    for (const Craft& craft : tick.state.craft) {
        if (craft.has_left || tick.setup.seats[craft.seat].is_bot) continue;
        ++people;
        leaving += int{inputs[craft.seat].leave};
    }
    return people > 0 && leaving == people;
}

void let_craft_leave(Tick& tick, std::span<const Input> inputs) {
    for (Craft& craft : tick.state.craft) {
        if (craft.has_left || !inputs[craft.seat].leave) continue;
        craft.has_left = true;
        craft.is_flaming = false;
        craft.motion.velocity = {};
        tick.events.emplace_back(Deed{Deed::Kind::left, craft.seat, craft.motion.at});
    }
}

void drive_craft(Tick& tick, std::span<const Input> inputs) {
    State& state = tick.state;
    for (Craft& craft : state.craft) {
        drive_one(craft, inputs[craft.seat], state.time, tick.setup, state.rockets, state.flames,
                  tick.events);
    }
}

// A dash crosses flames unharmed.
void move_and_burn(Tick& tick) {
    State& state = tick.state;
    for (const Burn& burn : collide(tick.setup, state.craft, *state.flames, tick.events)) {
        if (state.craft[burn.craft].dash.is_on(state.time)) continue;
        tick.strikes.push_back({burn.flame.owner, burn.craft, Weapon::flame});
    }
}

} // namespace

Events step(const Setup& setup, State& state, std::span<const Input> inputs) {
    if (state.outcome) return {};
    Tick tick{setup, state};
    ++state.time;
    if (is_given_up(tick, inputs)) {
        end_round(tick);
        return std::move(tick.events);
    }
    let_craft_leave(tick, inputs);
    put_out_old_flames(state.flames, state.time, setup.rules.flame);
    drive_craft(tick, inputs);
    move_and_burn(tick);
    fly_rockets(tick);
    jab_with_spikes(tick);
    score_strikes(tick);
    if (state.time >= ticks(setup.rules.round.length)) end_round(tick);
    return std::move(tick.events);
}

View oversee(const State& state, std::span<const Event> events) {
    return {.time = state.time,
            .craft = state.craft,
            .rockets = state.rockets,
            .flames = state.flames,
            .outcome = state.outcome,
            .events = {events.begin(), events.end()}};
}

View observe(const Setup& /*setup*/, const State& state, std::span<const Event> events, Seat seat) {
    View view = oversee(state, events);
    view.seat = seat;
    return view;
}

} // namespace gloam::hover
