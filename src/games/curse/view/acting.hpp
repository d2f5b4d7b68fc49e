#pragma once

// What a player's input does to herself alone. Rules and prediction share these routines.

#include "games/curse/view/view.hpp"

namespace gloam::curse {

// Sixty small losses may add up to a hair less than their sum; a meter is read with this slack.
inline constexpr float meter_slack = 1e-3F;

// A tick of moving, with what it costs her. Says whether she went anywhere on her own feet.
bool move_witch(Self& witch, Input input, const Footing& footing);

// Takes the cost from her stamina, unless she can't afford it.
bool spend_stamina(Body& body, float cost);

// Runs her swing's timers for a tick, and says whether she now tries to begin one.
bool ready_crystal(Self& witch, const Input& input, const MeleeRules& melee);
void start_swing(Self& witch, const Rules& rules);
void end_swing(Self& witch, const MeleeRules& melee);

void choose_slot(Self& witch, const Input& input, const HandRules& hands);

// A ghost passes through everything. Moving, she follows nobody.
void drift(Self& ghost, const Input& input, const Setup& setup);

// The next living player round the table, one way or the other.
std::optional<Seat> next_living(const auto& everyone, Seat after, bool forward) {
    const std::size_t seats = everyone.size();
    for (std::size_t i = 1; i <= seats; ++i) {
        const Seat seat((after + (forward ? i : seats - i)) % seats);
        if (everyone[seat].is_alive()) return seat;
    }
    return std::nullopt;
}

// A spectator roams, or follows one of `everyone`, who are listed by seat.
void roam(Self& ghost, const Input& input, const Setup& setup, const auto& everyone) {
    const bool lost_her = ghost.following && !everyone[*ghost.following].is_alive();
    if (input.attack || input.use || lost_her) {
        ghost.following = next_living(everyone, ghost.following.value_or(ghost.seat), !input.use);
    }
    drift(ghost, input, setup);
    if (ghost.following) ghost.body.at = everyone[*ghost.following].body.at;
}

} // namespace gloam::curse
