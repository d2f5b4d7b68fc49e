// What a hit does, and what a death does.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr float heavy_blow = 40; // the damage that earns the whole hit-stop
constexpr float least_hit_stop = 0.35F;
constexpr float unflinching = 2;  // weight
constexpr float push_a_tile = 11; // tiles a second; walking.cpp's drag spends it over one tile
constexpr float fastest_push = 60;

bool meets_shield(const Tick& tick, const Body& victim, Vec2 way) {
    return is_shielding(tick.rules, victim) &&
           in_arc(-way, victim.facing, tick.rules.combat.shield_arc);
}

void stagger(Tick& tick, Body& victim, const Harm& harm, Vec2 way) {
    if (is_boss(victim.kind)) return;
    const CombatRules& combat = tick.rules.combat;
    const float weight = tick.rules.kinds[victim.kind].weight;
    const float share = victim.is_her ? combat.stuns_her : 1;
    victim.push = limited(victim.push + way * harm.knockback * push_a_tile / weight, fastest_push);
    victim.timers.snared = std::max(victim.timers.snared, ticks(harm.snare * share));
    if (harm.stun > Seconds(0)) stun(tick, victim, harm.stun * share);
    if (victim.is_in(Beat::wind_up) && tick.rules.moves[victim.act->move].fragile) {
        break_off(tick, victim);
    }
    if (!victim.is_her && !victim.act && weight < unflinching) {
        victim.timers.reeling = ticks(combat.flinch);
    }
}

// Gives the damage that got past her ward.
float hurt_her(Tick& tick, float damage, const Source& source) {
    Soul& soul = tick.state.soul;
    const float warded = std::min(damage, soul.shield);
    soul.shield -= warded;
    soul.struck_by = source.kind;
    drain(tick, damage - warded);
    tick.her().timers.safe = std::max(tick.her().timers.safe, ticks(tick.rules.combat.mercy));
    return damage - warded;
}

void hurt_enemy(Tick& tick, Body& enemy, float damage) {
    const float dealt = std::min(damage, enemy.health);
    enemy.health -= damage;
    recharge(tick, tick.rules.possession.each_hit);
    if (auto& host = tick.state.host) mend(tick, *host, dealt * tick.perks[Perk::leech]);
}

void deal_back(Tick& tick, float damage, const Source& source, Vec2 way) {
    Body* attacker = tick.find(source.tag);
    if (tick.perks[Perk::spite] <= 0 || attacker == nullptr || attacker->is_her ||
        !can_be_hit(tick.rules, *attacker)) {
        return;
    }
    const float dealt = damage * tick.perks[Perk::spite];
    hurt_enemy(tick, *attacker, dealt);
    attacker->timers.flash = flash_time;
    tick.events.emplace_back(Hit{who_is(tick.rules, *attacker), tick.her().kind, std::nullopt, -way,
                                 dealt, false, attacker->health <= 0});
}

// A boss's flock, and all its works, die with it.
void end_boss_fight(Tick& tick) {
    Fight& fight = tick.fight;
    for (const Body& enemy : fight.enemies) {
        tick.events.emplace_back(Died{who_is(tick.rules, enemy), true});
    }
    fight.enemies.clear();
    fight.arrivals.clear();
    fight.missiles.clear();
    fight.hazards.clear();
    tick.state.soul.cast.reset();
    mend(tick, tick.state.witch, tick.rules.run.boss_mends);
}

} // namespace

void wound(Tick& tick, Body& victim, const Harm& harm, const Source& source, Vec2 way) {
    const bool is_blocked = meets_shield(tick, victim, way);
    const float blow =
        harm.damage * source.force * (is_blocked ? tick.rules.combat.through_shield : 1);
    float damage = blow;
    if (victim.is_her) {
        damage = hurt_her(tick, blow, source);
    } else {
        hurt_enemy(tick, victim, blow);
    }
    victim.timers.flash = flash_time;
    tick.events.emplace_back(Hit{who_is(tick.rules, victim), source.kind, source.move, way, damage,
                                 is_blocked || (blow > 0 && damage == 0), victim.health <= 0});
    if (!is_blocked) stagger(tick, victim, harm, way);
    hold_still(tick, victim, blow);
    if (victim.is_her) deal_back(tick, blow, source, way);
}

void stun(Tick& tick, Body& victim, Seconds time) {
    if (is_boss(victim.kind) || is_away(tick.rules, victim)) return;
    victim.timers.stunned = std::max(victim.timers.stunned, ticks(time));
    break_off(tick, victim);
}

// Hit-stop. A boss shrugs it off, or quick blows would slow its whole pattern.
void hold_still(const Tick& tick, Body& body, float damage) {
    if (is_boss(body.kind)) return;
    const float heft = std::clamp(damage / heavy_blow, least_hit_stop, 1.0F);
    body.timers.frozen = std::max(body.timers.frozen, ticks(tick.rules.combat.hit_stop * heft));
}

// A mage bursts as it dies. One that she used up bursts on her side.
void fall(Tick& tick, const Body& body, bool collapsed) {
    tick.events.emplace_back(Died{who_is(tick.rules, body), collapsed});
    if (tick.rules.kinds[body.kind].when_hurt == Temper::flickering) {
        const float force = collapsed ? tick.perks[Perk::damage] : tick.level().damage;
        lay_hazard(tick, tick.rules.enemies.death_burst,
                   {body.tag, body.kind, collapsed, std::nullopt, force}, body.at, 0);
    }
    if (collapsed) return;
    ++tick.state.chronicle.kills;
    if (!body.of_wave) return;
    mend(tick, tick.state.witch, tick.perks[Perk::tithe]);
    if (tick.state.random.chance(tick.rules.offers.kill_chance)) drop_offer(tick, body.at);
}

void bury_the_dead(Tick& tick) {
    const auto is_dead = [](const Body& body) { return body.health <= 0; };
    bool boss_fell = false;
    for (const Body& enemy : tick.fight.enemies) {
        if (!is_dead(enemy)) continue;
        fall(tick, enemy, false);
        boss_fell = boss_fell || is_boss(enemy.kind);
    }
    std::erase_if(tick.fight.enemies, is_dead);
    if (boss_fell) end_boss_fight(tick);
}

} // namespace gloam::possess
