#include "games/curse/rules/tick.hpp"
#include "games/curse/view/acting.hpp"
#include "games/curse/view/reach.hpp"

namespace gloam::curse {
namespace {

enum class Blow { hit, backstab, deflect };

// The way that a blow travels. Between two who overlap, places say little, so it goes as she faces.
Vec2 blow_direction(const Body& attacker, const Body& target, const Rules& rules) {
    if (within(attacker.at, target.at, rules.body.radius)) return heading(attacker.facing);
    return glm::normalize(target.at - attacker.at);
}

bool face_each_other(const Body& a, const Body& b, const Rules& rules) {
    return in_arc(blow_direction(a, b, rules), a.facing, rules.melee.arc) &&
           in_arc(-blow_direction(a, b, rules), b.facing, rules.melee.arc);
}

// A deflect comes first, so that two witches who swing together never trade blows. It is judged
// in the present, and her back as the attacker saw it.
Blow judge_blow(const Body& attacker, const Body& target, const Body& seen, const Rules& rules) {
    if (target.is_swinging() && face_each_other(attacker, target, rules)) return Blow::deflect;
    const Vec2 direction = blow_direction(attacker, seen, rules);
    return in_arc(direction, seen.facing, rules.melee.backstab_arc) ? Blow::backstab : Blow::hit;
}

// Under Soul Energy a deflect is a block, and a backstab a sneak attack. Her view angle is her
// whole cone, however dim she is, or a blow would tell of her meter.
Blow judge_soul_blow(const Body& attacker, const Witch& target, const Body& seen,
                     const Rules& rules) {
    const auto faces_her = [&](const Body& body) {
        return in_arc(-blow_direction(attacker, body, rules), body.facing, rules.sight.cone);
    };
    const bool crystals_meet =
        target.body.is_swinging() && face_each_other(attacker, target.body, rules);
    if ((target.guard > no_ticks || crystals_meet) && faces_her(target.body)) return Blow::deflect;
    return faces_her(seen) ? Blow::hit : Blow::backstab;
}

void push_witch(Witch& witch, Vec2 way, float tiles, const MeleeRules& melee) {
    if (witch.body.teleporting) return;
    witch.body.pushed = ticks(melee.push_time);
    witch.body.push = way * (tiles / static_cast<float>(witch.body.pushed.count()));
}

// How far each of the two is thrown back. A block parts them to a distance.
float recoil_of(Tick& tick, const Witch& first, const Witch& second) {
    const SoulRules& soul = tick.rules.soul;
    if (!soul.enabled) return tick.rules.melee.push;
    const float apart = tick.state.random.between(soul.block_least, soul.block_most);
    return std::max(0.0F, apart - glm::distance(first.body.at, second.body.at)) / 2;
}

float damage_of(Blow blow, const Witch& target, const Rules& rules) {
    if (blow == Blow::hit) return rules.melee.damage;
    return rules.soul.enabled ? rules.soul.sneak_damage : target.most_health(rules);
}

void deflect(Tick& tick, Witch& first, Witch& second) {
    const MeleeRules& melee = tick.rules.melee;
    const Vec2 between = (first.body.at + second.body.at) / 2.0F;
    const Vec2 apart = blow_direction(first.body, second.body, tick.rules);
    const float recoil = recoil_of(tick, first, second);
    for (Witch* witch : {&first, &second}) {
        if (witch->body.is_swinging()) end_swing(*witch, melee);
        push_witch(*witch, witch == &first ? -apart : apart, recoil, melee);
    }
    tick.events.emplace_back(Deflect{between, first.seat, second.seat});
    tick.sound(Noise::Kind::deflect, between, tick.rules.noise.blow);
}

void strike(Tick& tick, Witch& attacker, Witch& target) {
    attacker.swing.struck.set(target.seat);
    const Rules& rules = tick.rules;
    const Body seen = as_seen(target, attacker, tick.state);
    const Blow blow = rules.soul.enabled ? judge_soul_blow(attacker.body, target, seen, rules)
                                         : judge_blow(attacker.body, target.body, seen, rules);
    if (blow == Blow::deflect) {
        deflect(tick, attacker, target);
        return;
    }
    const bool backstab = blow == Blow::backstab;
    const Vec2 direction = blow_direction(attacker.body, target.body, rules);
    attacker.guard = no_ticks;
    if (backstab && rules.soul.enabled)
        push_witch(target, direction, rules.soul.sneak_push, rules.melee);
    hurt(tick, target,
         {.direction = direction,
          .with = {backstab ? Harm::Kind::backstab : Harm::Kind::melee},
          .damage = damage_of(blow, target, rules),
          .by = attacker.seat});
    tick.sound(backstab ? Noise::Kind::backstab : Noise::Kind::hit, target.body.at,
               tick.rules.noise.blow);
}

// The crystal strikes whoever it touches, and stretches after whoever was in reach at the press.
void strike_witches(Tick& tick, Witch& attacker, Vec2 tip, float swept_part) {
    const Vec2 hand = attacker.body.at;
    for (Witch& target : tick.state.witches) {
        if (!attacker.body.is_swinging()) return;
        if (&target == &attacker || !target.is_alive() || attacker.swing.struck[target.seat])
            continue;
        const Vec2 place = as_seen(target, attacker, tick.state).at;
        const auto mark = attacker.swing.marked[target.seat];
        const Vec2 closest = glm::mix(hand, tip, fraction_along(hand, tip, place));
        const bool touched = target.is_present() &&
                             within(closest, place, tick.rules.body.radius) &&
                             tick.is_clear(hand, place);
        if (mark) {
            const float beyond = glm::distance(hand, place) - tick.rules.melee.reach;
            attacker.stretch = std::max(attacker.stretch, beyond - tick.rules.body.radius);
        }
        if (touched || (mark && swept_part >= *mark)) strike(tick, attacker, target);
    }
}

void strike_cages(Tick& tick, Witch& attacker, Vec2 tip) {
    const Vec2 hand = attacker.body.at;
    auto& cages = tick.state.terrain.cages;
    for (std::size_t i = 0; i < cages.size() && !attacker.swing.struck_cage; ++i) {
        Cage& cage = cages[i];
        const Vec2 closest = glm::mix(hand, tip, fraction_along(hand, tip, cage.at));
        const bool all_inside =
            within(hand, cage.at, cage.radius) && within(tip, cage.at, cage.radius);
        if (all_inside || !within(closest, cage.at, cage.radius + Cage::thickness)) continue;
        attacker.swing.struck_cage = true;
        CageWear& wear = tick.state.cage_wear[i];
        wear.health -= tick.rules.melee.damage;
        cage.soundness = wear.health / wear.full_health;
        const Vec2 bar = cage.at + unit_or(tip - cage.at, {1, 0}) * cage.bars_radius();
        tick.events.emplace_back(
            Spectacle{Spectacle::Kind::cage_struck, bar, {cage.witch_class, {}}});
        tick.sound(Noise::Kind::cage_hit, bar, tick.rules.noise.blow);
    }
}

void sweep_crystal(Tick& tick, Witch& witch) {
    const MeleeRules& melee = tick.rules.melee;
    const float progress = swing_progress(witch.body, melee);
    const float tick_before = progress - tick_seconds / melee.swing.count();
    if (progress < sweep_begins || tick_before > sweep_ends) return;
    const Vec2 hand = witch.body.at;
    const Vec2 arm =
        heading(crystal_angle(witch.body.facing, swept(progress), melee)) * melee.reach;
    const Vec2 tip =
        hand + arm * tick.land.obstacles.clear_part(hand, hand + arm, tick.state.terrain.open);
    strike_cages(tick, witch, tip);
    topple_stacks_near(tick, hand, tip, 0);
    strike_witches(tick, witch, tip, swept(progress));
}

void begin_swing(Tick& tick, Witch& witch) {
    const MeleeRules& melee = tick.rules.melee;
    if (!pay_for_attack(tick, witch, tick.rules.swing_cost())) return;
    start_swing(witch, tick.rules);
    witch.swing = {};
    for (const Witch& target : tick.state.witches) {
        if (&target == &witch || !target.is_present()) continue;
        const Vec2 place = as_seen(target, witch, tick.state).at;
        if (!is_in_reach(tick.footing(), witch.body, place)) continue;
        const float turn = turn_between(witch.body.facing, angle_of(place - witch.body.at));
        witch.swing.marked[target.seat] = saturate(0.5F + turn / melee.arc.radians());
    }
    tick.sound(Noise::Kind::swing, witch.body.at, tick.rules.noise.swing, witch.seat);
}

} // namespace

// Every swing begins before any lands, so that no seat has the edge over a later one.
void swing_crystals(Tick& tick, Inputs inputs) {
    for (Witch& witch : tick.state.witches) {
        if (!witch.is_alive()) continue;
        const Input& input = inputs[witch.seat];
        witch.lag = lag_of(input, tick.state.time);
        if (ready_crystal(witch, input, tick.rules.melee) && !witch.doom) begin_swing(tick, witch);
        if (input.attack && !witch.aiming &&
            witch.body.stunned > ticks(tick.rules.melee.early_press)) {
            tick.tell(witch, Deed::Kind::too_stunned);
        }
    }
    for (Witch& witch : tick.state.witches) {
        if (!witch.body.is_swinging()) continue;
        witch.idle = no_ticks;
        sweep_crystal(tick, witch);
    }
}

} // namespace gloam::curse
