#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

void pass_time(Tick& tick, const Input& input) {
    ++tick.state.time;
    run_timers(tick);
    recharge(tick, one_tick);

    keep_presses(tick, input);
    possess_or_leave(tick);
    obey(tick, input);
    rouse_enemies(tick);

    move_bodies(tick);
    make_moves(tick);
    fly_missiles(tick);
    spring_hazards(tick);

    decay(tick);
    bury_the_dead(tick);
    settle_her_fate(tick);
    if (tick.state.chronicle.ending) return;

    bring_enemies(tick);
    open_doors(tick);
    pick_up_offer(tick);
    go_through_door(tick);

    mark_host(tick, input);
    note_what_she_learns(tick);
    if (tick.state.time.count() % ticks_a_second == 0) take_sample(tick);
}

} // namespace

Events step(const Setup& setup, State& state, std::span<const Input> inputs) {
    if (state.chronicle.ending) return {};
    const Input input = inputs.empty() ? Input() : inputs.front();
    Tick tick(setup, state);

    // Only a menu stops the clock, and an offer is one.
    const bool is_choosing = !state.offer.empty();
    choose_upgrades(tick, input);
    if (input.give_up) {
        end_run(tick, {Cause::gave_up});
    } else if (!is_choosing) {
        pass_time(tick, input);
    }
    return std::move(tick.events);
}

std::optional<Outcome> outcome_of(const State& state) {
    if (!state.chronicle.ending) return std::nullopt;
    if (state.chronicle.ending->cause == Cause::escaped) return Outcome{Result::won, {Seat(0)}};
    return Outcome{Result::lost};
}

} // namespace gloam::possess
