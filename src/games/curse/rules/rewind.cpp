// Lag compensation. The past is State and the lag is Input, so `step` stays pure.

#include "games/curse/rules/tick.hpp"

namespace gloam::curse {

// A tick's stances are kept as it begins, and so are those that the tick before ended with.
void remember_stances(State& state) {
    for (Witch& witch : state.witches) {
        witch.past.at(state.time.count() % witch.past.size()) = {witch.body.at, witch.body.facing};
    }
}

// A player at the server's own screen looks at the tick before this one, and has no lag.
Ticks lag_of(const Input& input, Ticks now) {
    if (!input.seen || *input.seen >= now - one_tick) return no_ticks;
    return now - std::max({*input.seen, now - longest_rewind, no_ticks});
}

Body as_seen(const Witch& target, const Witch& attacker, const State& state) {
    Body body = target.body;
    if (attacker.lag == no_ticks) return body;
    const Stance& then = target.past.at((state.time - attacker.lag).count() % target.past.size());
    body.at = then.at;
    body.facing = then.facing;
    return body;
}

} // namespace gloam::curse
