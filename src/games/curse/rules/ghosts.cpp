#include "games/curse/rules/tick.hpp"
#include "games/curse/view/acting.hpp"

namespace gloam::curse {

void let_players_leave(Tick& tick, Inputs inputs) {
    for (Witch& witch : tick.state.witches) {
        if (witch.is_alive() && inputs[witch.seat].leave) {
            witch.doom = Death{witch.seat, {}, Harm{Harm::Kind::left}};
        }
    }
}

void roam_as_ghosts(Tick& tick, Inputs inputs) {
    for (Witch& witch : tick.state.witches) {
        if (witch.life == Life::spectating)
            roam(witch, inputs[witch.seat], tick.setup, tick.state.witches);
        if (witch.life == Life::fallen && inputs[witch.seat].spectate)
            witch.life = Life::spectating;
    }
}

} // namespace gloam::curse
