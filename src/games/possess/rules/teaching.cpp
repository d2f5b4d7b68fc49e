// The first room teaches by play: it asks for one thing at a time, until she has done it.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr float first_steps = 1.5F; // tiles from the entry

} // namespace

void note_what_she_learns(Tick& tick) {
    if (tick.room().role != RoomRole::first) return;
    Learnt& learnt = tick.state.learnt;
    learnt.walk = learnt.walk || !within(tick.her().at, tick.room().entry, first_steps);
    learnt.jump = tick.state.chronicle.hosts_worn > 1;
    if (const auto& host = tick.state.host; host && host->act) {
        const bool is_basic = host->act->move == tick.rules.kinds[host->kind].basic;
        (is_basic ? learnt.basic : learnt.special) = true;
    }
}

Prompt prompt_of(const Setup& setup, const State& state) {
    if (room_of(setup, state).role != RoomRole::first || !state.offer.empty()) return Prompt::none;
    if (state.fight.cleared) return state.fight.drops.empty() ? Prompt::go_on : Prompt::take_offer;
    if (!state.learnt.walk) return Prompt::walk;
    if (!state.host) return Prompt::possess;

    const auto is_fresh = [&](const Body& enemy) { return is_fresh_host(setup.rules, enemy); };
    const bool can_jump =
        state.soul.charge >= 1 && std::ranges::any_of(state.fight.enemies, is_fresh);
    if (can_jump && setup.rules.decay_at(state.host->part()) == Decay::failing) return Prompt::jump;
    if (!state.learnt.basic) return Prompt::basic;
    if (!state.learnt.special) return Prompt::special;
    return can_jump && !state.learnt.jump ? Prompt::jump : Prompt::fight;
}

} // namespace gloam::possess
