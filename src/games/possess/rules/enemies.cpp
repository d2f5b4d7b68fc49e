// When enemies attack: a few at a time, each in its turn, and always with a warning.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr Seconds turn_lasts{2.5F};  // for closing in, before it passes to another
constexpr float tracked_part = 0.4F; // of a wind-up; for the rest, the telegraph stays put
constexpr float wild_aim = 0.6F;     // radians
constexpr float closing_range = 3;
constexpr float teleport_distance = 4.5F; // from her

bool wants_turn(const Body& enemy) {
    const Mind& mind = enemy.mind;
    return !is_boss(enemy.kind) && enemy.is_free() && !mind.plan && mind.rest <= no_ticks &&
           mind.withdrawn <= no_ticks;
}

Move choose_move(Tick& tick, const Body& enemy) {
    const KindRules& kind = tick.rules.kinds[enemy.kind];
    const bool is_special = is_ready(tick.rules, enemy, kind.special) &&
                            tick.state.random.chance(tick.rules.enemies.special_chance);
    return is_special ? kind.special : kind.basic;
}

// The turn goes to whoever has waited longest. The first room sends them one at a time.
void hand_out_turn(Tick& tick) {
    int turns = tick.room().role == RoomRole::first
                    ? 1
                    : tick.rules.enemies.turns + tick.level().more_turns;
    Body* next = nullptr;
    for (Body& enemy : tick.fight.enemies) {
        if (enemy.mind.plan || enemy.act) --turns;
        if (!wants_turn(enemy)) continue;
        ++enemy.mind.waited;
        if (next == nullptr || enemy.mind.waited > next->mind.waited) next = &enemy;
    }
    if (next == nullptr || turns <= 0) return;
    next->mind.plan = choose_move(tick, *next);
    next->mind.patience = ticks(turn_lasts);
    next->mind.waited = no_ticks;
}

bool is_a_blink(const MoveRules& move) { return move.journey && move.journey->gait == Gait::blink; }

// It follows her early in a wind-up, and then commits, which leaves her time to step aside.
void take_aim(Tick& tick, Body& enemy) {
    const Act& act = *enemy.act;
    const MoveRules& move = tick.rules.moves[act.move];
    if (is_a_blink(move) || enemy.temper == Temper::fleeing || act.beat == Beat::strike) return;
    const bool is_early =
        act.progress() < tracked_part && act.left() > ticks(tick.rules.enemies.tell);
    const bool has_more = act.strike + 1 < move.strikes;
    const bool keeps_its_line = move.volley && move.volley->twist.value != 0;
    const bool follows = act.beat == Beat::wind_up
                             ? is_early
                             : has_more && !keeps_its_line && (is_early || !move.blow);
    if (follows) aim_move(tick, enemy, tick.her().at);
}

void take_turn(Tick& tick, Body& enemy) {
    Mind& mind = enemy.mind;
    count_down(mind.rest);
    count_down(mind.withdrawn);
    if (count_down(mind.patience)) mind.plan.reset();
    if (!enemy.is_free()) return;
    if (const auto move = move_out_of_turn(tick, enemy)) {
        attack(tick, enemy, *move);
        return;
    }
    if (mind.plan && is_ready(tick.rules, enemy, *mind.plan) &&
        can_reach_her(tick, enemy, *mind.plan)) {
        attack(tick, enemy, *mind.plan);
    }
}

} // namespace

bool can_reach_her(const Tick& tick, const Body& enemy, Move move) {
    const MoveRules& rules = tick.rules.moves[move];
    if (is_a_blink(rules)) return true;
    const Body& her = tick.her();
    const float range =
        enemy.temper == Temper::closing ? std::min(rules.range, closing_range) : rules.range;
    if (!within(enemy.at, her.at, range + tick.radius(her))) return false;
    const bool runs_at_her = rules.journey && !rules.journey->strikes_on_arrival();
    return runs_at_her ? tick.room().obstacles.has_room(enemy.at, her.at, 0.25F, no_gates)
                       : in_sight(tick.room(), enemy.at, her.at);
}

void attack(Tick& tick, Body& enemy, Move move) {
    Random& random = tick.state.random;
    Vec2 goal = tick.her().at;
    if (is_a_blink(tick.rules.moves[move])) {
        goal += random.direction() * teleport_distance;
    } else if (enemy.temper == Temper::fleeing) {
        goal = enemy.at + rotated(goal - enemy.at, heading(random.spread(wild_aim)));
    }
    begin_move(tick, enemy, move, goal);
    enemy.mind.plan.reset();
    enemy.mind.rest = ticks(rest_after_move(tick, enemy));
    if (enemy.temper == Temper::flickering) enemy.timers.special /= 2;
    if (enemy.temper == Temper::lurking) enemy.mind.withdrawn = ticks(tick.rules.enemies.withdraws);
}

void rouse_enemies(Tick& tick) {
    hand_out_turn(tick);
    for (Body& enemy : tick.fight.enemies) {
        lose_temper(tick, enemy);
        if (enemy.act) {
            take_aim(tick, enemy);
            continue;
        }
        if (is_boss(enemy.kind)) {
            lead_boss(tick, enemy);
        } else {
            take_turn(tick, enemy);
        }
        if (!enemy.act) stalk(tick, enemy);
    }
}

} // namespace gloam::possess
