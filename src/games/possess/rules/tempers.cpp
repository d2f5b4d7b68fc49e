// How being badly hurt changes when an enemy attacks. stalking.cpp has where it goes.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr float raging_rest = 0.3F;
constexpr float turtling_rest = 1.8F;
constexpr float closing_rest = 0.5F;

std::optional<Move> if_in_reach(const Tick& tick, const Body& enemy, Move move) {
    if (is_ready(tick.rules, enemy, move) && can_reach_her(tick, enemy, move)) return move;
    return std::nullopt;
}

} // namespace

void lose_temper(Tick& tick, Body& enemy) {
    const Temper temper = tick.rules.kinds[enemy.kind].when_hurt;
    if (enemy.temper == temper || enemy.part() > tick.rules.enemies.hurt_at) return;
    enemy.temper = temper;
    if (temper == Temper::fleeing || temper == Temper::lurking) {
        enemy.mind.withdrawn = ticks(tick.rules.enemies.withdraws);
        enemy.mind.plan.reset();
    }
    tick.sign(Sign::What::tempered, enemy);
}

// The desperate don't wait their turn.
std::optional<Move> move_out_of_turn(Tick& tick, Body& enemy) {
    const KindRules& kind = tick.rules.kinds[enemy.kind];
    if (enemy.mind.rest > no_ticks) return std::nullopt;
    switch (enemy.temper) {
    case Temper::fleeing: return if_in_reach(tick, enemy, kind.basic);
    case Temper::flickering: return if_in_reach(tick, enemy, kind.special);
    case Temper::lurking:
        if (enemy.mind.withdrawn > no_ticks) return std::nullopt;
        return if_in_reach(tick, enemy,
                           is_ready(tick.rules, enemy, kind.special) ? kind.special : kind.basic);
    case Temper::raging:
        if (const auto club = if_in_reach(tick, enemy, kind.basic)) return club;
        return if_in_reach(tick, enemy, kind.special);
    default: return std::nullopt;
    }
}

Seconds rest_after_move(Tick& tick, const Body& enemy) {
    if (is_boss(enemy.kind)) {
        return tick.rules.kinds[enemy.kind].phases[static_cast<std::size_t>(enemy.phase)].rest;
    }
    const Seconds rest = tick.rules.enemies.rest * tick.state.random.between(0.6F, 1.4F);
    switch (enemy.temper) {
    case Temper::raging: return rest * raging_rest;
    case Temper::turtling: return rest * turtling_rest;
    case Temper::closing:
    case Temper::fleeing: return rest * closing_rest;
    default: return rest;
    }
}

} // namespace gloam::possess
