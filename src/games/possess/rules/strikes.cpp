// What a strike puts into the world: a blow, a grip, missiles, hazards or fresh hosts.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr int squeezes = 4; // into which a grip's damage is divided
constexpr float scatter_search = 2;

// The last strike of a combo, and a bash that was held back, are heavier.
float weight_of(const MoveRules& move, const Act& act) {
    const bool is_last = act.strike + 1 == move.strikes;
    return (is_last ? move.finisher : 1) * glm::mix(1.0F, move.charge, act.charge);
}

void grip(Tick& tick, Body& body, const Body& victim, const Blow& blow) {
    Act& act = *body.act;
    act.grip = victim.tag;
    act.elapsed = no_ticks;
    act.length = std::max(ticks(blow.holds), Ticks(squeezes));
    squeeze(tick, body);
}

void fire(Tick& tick, const Body& body, const Volley& volley) {
    const auto count = static_cast<float>(volley.count);
    const float middle =
        body.facing + volley.twist.radians() * static_cast<float>(body.act->strike);
    const Source source = source_of(tick, body);
    for (int i = 0; i < volley.count; ++i) {
        const float place = static_cast<float>(i) - (count - 1) / 2;
        const Vec2 way = heading(middle + volley.spread.radians() * place / count);
        tick.fight.missiles.push_back({tick.new_tag(), volley, source, body.at, way});
    }
}

// Every other strike turns the other way. A ring's gap is never straight at her, nor far round.
void cast_spell(Tick& tick, const Body& body, Spell spell) {
    Random& random = tick.state.random;
    const Act& act = *body.act;
    const Source source = source_of(tick, body);
    if (act.strike % 2 == 1) spell.spin.value *= -1;
    for (int i = 0; i < spell.count; ++i) {
        const float share = full_turn / static_cast<float>(spell.count);
        if (spell.form == Form::ring) {
            const float gap = random.between(0.5F, 1.0F) * (random.chance(0.5F) ? 1.0F : -1.0F);
            lay_hazard(tick, spell, source, body.at, body.facing + pi + gap);
        } else if (spell.form != Form::circle) {
            const float aside = spell.count > 1 ? share / 2 : 0;
            lay_hazard(tick, spell, source, body.at,
                       body.facing + aside + share * static_cast<float>(i));
        } else if (i == 0) {
            lay_hazard(tick, spell, source, act.goal, 0);
        } else if (const auto place = footing_near(
                       tick.room(), act.goal + random.in_disc(spell.scatter), 0, scatter_search)) {
            lay_hazard(tick, spell, source, *place, 0);
        }
    }
}

} // namespace

Source source_of(const Tick& tick, const Body& body) {
    float force = wear_of(tick.rules, body).damage;
    if (body.is_her) {
        force *= tick.perks[Perk::damage];
        if (tick.state.soul.frenzy > no_ticks) force *= 1 + tick.perks[Perk::frenzy];
        if (tick.state.host && tick.rules.decay_at(body.part()) == Decay::failing) {
            force *= 1 + tick.perks[Perk::last_gasp];
        }
    } else {
        force *= tick.level().damage;
    }
    force *= weight_of(tick.rules.moves[body.act->move], *body.act);
    return {body.tag, body.kind, body.is_her, body.act->move, force};
}

void land_blow(Tick& tick, Body& body) {
    Act& act = *body.act;
    const MoveRules& move = tick.rules.moves[act.move];
    if (!move.blow) return;
    const Area area = area_of(*move.blow, body.at, body.facing);
    for (Body& victim : tick.victims(body.is_her)) {
        if (!area.touches(victim.at, tick.radius(victim)) || !can_be_hit(tick.rules, victim) ||
            std::ranges::count(act.struck, victim.tag) > 0 ||
            !in_sight(tick.room(), body.at, victim.at)) {
            continue;
        }
        act.struck.push_back(victim.tag);
        if (move.blow->holds > Seconds(0)) {
            grip(tick, body, victim, *move.blow);
            return;
        }
        Harm harm = move.blow->harm;
        harm.knockback *= weight_of(move, act);
        const Source source = source_of(tick, body);
        wound(tick, victim, harm, source, unit_or(victim.at - body.at, heading(body.facing)));
        if (act.struck.size() == 1) hold_still(tick, body, harm.damage * source.force);
    }
}

// A grip holds anything but a boss. It ends early if its victim dies, or if she slips out of it.
void squeeze(Tick& tick, Body& body) {
    Act& act = *body.act;
    const auto& blow = tick.rules.moves[act.move].blow;
    Body* victim = tick.find(*act.grip);
    if (!blow || victim == nullptr || victim->is_her == body.is_her || victim->health <= 0 ||
        is_away(tick.rules, *victim) || (victim->is_her && tick.state.soul.cast)) {
        act.length = act.elapsed;
        return;
    }
    if (!is_boss(victim->kind)) {
        break_off(tick, *victim);
        victim->timers.gripped = std::max(victim->timers.gripped, Ticks(2));
    }
    const int apart = std::max(act.length.count() / squeezes, 1);
    if (act.elapsed.count() % apart != 0 || act.elapsed.count() >= apart * squeezes) return;
    wound(tick, *victim, {.damage = blow->harm.damage / squeezes}, source_of(tick, body),
          heading(body.facing));
}

void unleash(Tick& tick, Body& body) {
    const MoveRules& move = tick.rules.moves[body.act->move];
    if (move.volley) fire(tick, body, *move.volley);
    if (move.spell) cast_spell(tick, body, *move.spell);
    if (move.summons > 0) {
        call_hosts(tick, std::min(move.summons, tick.rules.run.boss_hosts - fresh_hosts(tick)),
                   glm::mix(body.at, tick.her().at, 0.5F));
    }
}

void lay_hazard(Tick& tick, const Spell& spell, const Source& source, Vec2 at, float facing) {
    const Area area{spell.form, at, facing, spell.reach, spell.width, spell.arc};
    tick.fight.hazards.push_back({tick.new_tag(), spell, source, area});
}

} // namespace gloam::possess
