#include "games/possess/bot/situation.hpp"

namespace gloam::possess::bot {
namespace {

constexpr float shooting_distance = 5;
constexpr float boss_lure = 3; // tiles by which a boss counts as nearer than it is
constexpr float wounded_lure = 2;
constexpr float shield_deterrent = 2.5F;
constexpr float worth_a_special = 50; // an enemy's health
constexpr float spare_part = 0.12F;   // of a host, above that at which it would leave
constexpr float enough_charge = 0.5F;

const Figure* choose_target(const Situation& now) {
    const auto remoteness = [&](const Figure& enemy) {
        return now.distance_to(enemy) - enemy.radius - (is_boss(enemy.kind) ? boss_lure : 0) -
               wounded_lure * (1 - enemy.pool.part()) + (enemy.shielding ? shield_deterrent : 0);
    };
    const std::span<const Figure> enemies = now.enemies();
    return enemies.empty() ? nullptr : &*std::ranges::min_element(enemies, {}, remoteness);
}

// It closes to strike, backs off to shoot, and goes round a shield.
Vec2 footwork(const Situation& now, const Figure& target, bool is_in_sight) {
    const MoveRules& basic = now.rules.moves[now.view.basic.move];
    const float gap = now.distance_to(target) - target.radius;
    const Vec2 toward = unit_or(target.at - now.her().at, {1, 0});
    if (!is_in_sight || gap > basic.range * 0.75F) return now.way_to(target.at);
    if (target.shielding) {
        return right_of(toward) * (cross(heading(target.facing), toward) > 0 ? 1.0F : -1.0F);
    }
    return basic.volley && gap < shooting_distance ? -toward : Vec2();
}

bool wants_special(const Situation& now, const Figure& target) {
    const View& view = now.view;
    if (const auto& doing = now.her().doing; doing && doing->move == view.special.move) {
        return doing->beat == Beat::wind_up && doing->charge < enough_charge;
    }
    return view.clock.host && now.attention.on_special && view.special.ready >= 1 &&
           view.clock.host->part() > now.skill.leaves_at + spare_part &&
           view.clock.host->health > 2 * view.special.cost &&
           target.pool.health > worth_a_special &&
           now.distance_to(target) < now.rules.moves[view.special.move].range;
}

} // namespace

Input fight(const Situation& now) {
    const Figure* target = choose_target(now);
    if (target == nullptr) {
        const auto& arrivals = now.view.arrivals;
        return {.walk = arrivals.empty() ? Vec2() : now.way_to(arrivals.front().at)};
    }
    const bool is_in_sight = now.sees(*target);
    const bool can_strike = is_in_sight && now.attention.on_attack && !target->vanished;
    const float range = now.rules.moves[now.view.basic.move].range + target->radius;
    return {.walk = footwork(now, *target, is_in_sight),
            .aim = rotated(target->at - now.her().at, heading(now.attention.aim_error)),
            .basic = can_strike && now.distance_to(*target) < range,
            .special = can_strike && wants_special(now, *target)};
}

} // namespace gloam::possess::bot
