// From her Input to what her body does.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr Seconds full_charge{1};

// Her special may cut short the recovery of her basic.
bool can_begin(const Tick& tick, const Body& her, Move move) {
    if (!is_ready(tick.rules, her, move) || her.is_helpless()) return false;
    if (!her.act) return true;
    const KindRules& kind = tick.rules.kinds[her.kind];
    return her.is_in(Beat::recovery) && her.act->move == kind.basic && move == kind.special;
}

void use(Tick& tick, const Input& input, Move move, Ticks& press) {
    if (press <= no_ticks || !can_begin(tick, tick.her(), move)) return;
    press = no_ticks;
    begin_move(tick, tick.her(), move, aim_for(tick, input, move));
}

void hold_back(const Tick& tick, Act& act) {
    const MoveRules& move = tick.rules.moves[act.move];
    if (move.charge <= 1 || !tick.state.presses.special_held || act.left() > one_tick) return;
    --act.elapsed;
    act.charge = std::min(act.charge + one_tick / full_charge, 1.0F);
}

} // namespace

// A press that comes too early is kept for a moment, and hit-stop doesn't use that up.
void keep_presses(Tick& tick, const Input& input) {
    Presses& presses = tick.state.presses;
    const Ticks kept = ticks(tick.rules.combat.buffer);
    const bool is_waiting = tick.her().timers.frozen > no_ticks || tick.state.soul.cast;
    const auto keep = [&](Ticks& press, bool pressed) {
        if (!is_waiting) count_down(press);
        if (pressed) press = kept;
    };
    keep(presses.basic, input.basic);
    keep(presses.special, input.special && !presses.special_held);
    keep(presses.possess, input.possess && !tick.state.soul.cast);
    keep(presses.leave, input.leave && !tick.state.soul.cast);
    presses.special_held = input.special;
}

void obey(Tick& tick, const Input& input) {
    Body& her = tick.her();
    const bool is_casting = tick.state.soul.cast.has_value();
    her.wish = is_casting ? Vec2() : limited(input.walk, 1);
    if (is_casting || her.timers.frozen > no_ticks || her.is_helpless()) return;

    const KindRules& kind = tick.rules.kinds[her.kind];
    use(tick, input, kind.special, tick.state.presses.special);
    use(tick, input, kind.basic, tick.state.presses.basic);

    if (!her.act) {
        her.facing = angle_of(unit_or(input.aim, unit_or(input.walk, heading(her.facing))));
        return;
    }
    const bool has_more = her.act->strike + 1 < tick.rules.moves[her.act->move].strikes;
    if (her.is_in(Beat::wind_up) || (her.is_in(Beat::recovery) && has_more)) {
        aim_move(tick, her, aim_for(tick, input, her.act->move));
    }
    if (her.is_in(Beat::wind_up)) hold_back(tick, *her.act);
}

} // namespace gloam::possess
