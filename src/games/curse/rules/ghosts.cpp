#include "games/curse/rules/tick.hpp"

namespace gloam::curse {
namespace {

// The next living player round the table, one way or the other.
std::optional<Seat> next_living(const State& state, Seat after, bool forward) {
    const std::size_t seats = state.witches.size();
    for (std::size_t i = 1; i <= seats; ++i) {
        const Seat seat((after + (forward ? i : seats - i)) % seats);
        if (state.witches[seat].is_alive()) return seat;
    }
    return std::nullopt;
}

void roam(Tick& tick, Witch& ghost, const Input& input) {
    const State& state = tick.state;
    const bool lost_her = ghost.following && !state.witches[*ghost.following].is_alive();
    if (input.attack || input.use || lost_her) {
        ghost.following = next_living(state, ghost.following.value_or(ghost.seat), !input.use);
    }
    const Vec2 wish = wished_move(input);
    if (wish != Vec2(0)) {
        ghost.following.reset();
        ghost.body.facing = angle_of(wish);
    }
    Body& body = ghost.body;
    body.velocity = wish * tick.rules.match.ghost_speed;
    body.at = Rect{{}, tick.land.size}.nearest(body.at + body.velocity * tick_seconds);
    if (ghost.following) body.at = state.witches[*ghost.following].body.at;
}

} // namespace

void let_players_leave(Tick& tick, Inputs inputs) {
    for (Witch& witch : tick.state.witches) {
        if (witch.is_alive() && inputs[witch.seat].leave) {
            witch.doom = Death{witch.seat, {}, Harm{Harm::Kind::left}};
        }
    }
}

void roam_as_ghosts(Tick& tick, Inputs inputs) {
    for (Witch& witch : tick.state.witches) {
        if (witch.life == Life::spectating) roam(tick, witch, inputs[witch.seat]);
        if (witch.life == Life::fallen && inputs[witch.seat].spectate)
            witch.life = Life::spectating;
    }
}

} // namespace gloam::curse
