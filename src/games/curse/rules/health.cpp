#include "games/curse/rules/tick.hpp"
#include "games/curse/view/acting.hpp"
#include "games/curse/view/soul.hpp"

namespace gloam::curse {
namespace {

// Moving may have left her with no Soul Energy at all, and then only real damage kills her.
void lose_health(Witch& witch, float amount, std::optional<Seat> by, Harm cause) {
    witch.health -= amount;
    if (amount > 0 && witch.health <= meter_slack) witch.doom = Death{witch.seat, by, cause};
}

void recover(Witch& witch, const Rules& rules) {
    if (witch.still > ticks(rules.body.rests_after)) {
        witch.body.stamina = approach(witch.body.stamina, witch.most_stamina(rules),
                                      rules.body.recovery * tick_seconds);
    }
    if (witch.cursed && witch.idle > ticks(rules.curse.heals_after)) {
        witch.health =
            approach(witch.health, witch.most_health(rules), rules.curse.healing * tick_seconds);
    }
}

// The Cursed One rests like anyone else.
void recover_soul(Witch& witch, const Rules& rules) {
    const SoulRules& soul = rules.soul;
    if (witch.idle <= ticks(soul.rests_after) || is_below(soul.dim, witch, rules)) return;
    witch.health = approach(witch.health, witch.most_health(rules), soul.recovery * tick_seconds);
}

// It comes too late for a killer who falls on the same tick.
void refill_killer(Tick& tick, const Death& death) {
    if (!tick.rules.soul.enabled || !death.by) return;
    Witch& killer = tick.state.witches[*death.by];
    if (killer.is_alive() && !killer.doom) killer.health = killer.most_health(tick.rules);
}

void bury(Tick& tick, Witch& witch) {
    Death death = *witch.doom;
    death.when = tick.state.time;
    tick.state.story.edit().deaths.push_back(death);
    tick.events.emplace_back(death);
    refill_killer(tick, death);
    tick.show(Spectacle::Kind::fell, witch);
    tick.sound(Noise::Kind::death, witch.body.at, tick.rules.noise.death);
    if (witch.body.teleporting) witch.body.at = tick.footing().standing_place(witch.body.at);
    spill_items(tick, witch);
    erase_footprints(tick.state, witch.seat);

    Witch ghost{};
    ghost.seat = witch.seat;
    ghost.life = Life::fallen;
    ghost.body.at = witch.body.at;
    ghost.body.facing = witch.body.facing;
    witch = ghost;
}

} // namespace

// Attacking gives her away, whether by crystal or by throw.
bool pay_for_attack(Tick& tick, Witch& witch, float cost) {
    if (!spend_stamina(witch.body, cost)) {
        tick.tell(witch, Deed::Kind::too_tired);
        return false;
    }
    witch.idle = no_ticks;
    blow_cover(tick, witch);
    return true;
}

void hurt(Tick& tick, Witch& target, Hit hit) {
    if (target.doom) return;
    hit.at = target.body.at;
    hit.target = target.seat;
    tick.events.emplace_back(hit);
    blow_cover(tick, target);
    lose_health(target, hit.damage, hit.by, hit.with);
    if (hit.by && tick.state.witches[*hit.by].cursed && hit.damage > 0) {
        target.bleeding = ticks(tick.rules.curse.bleeds_for);
        target.bled_by = hit.by;
    }
}

void bleed_and_recover(Tick& tick) {
    for (Witch& witch : tick.state.witches) {
        if (!witch.is_alive() || witch.doom) continue;
        if (witch.bleeding > no_ticks) {
            --witch.bleeding;
            lose_health(witch, tick.rules.curse.bleeding * tick_seconds, witch.bled_by,
                        {Harm::Kind::bleed});
        }
        if (witch.doom) continue;
        if (tick.rules.soul.enabled) {
            recover_soul(witch, tick.rules);
        } else {
            recover(witch, tick.rules);
        }
    }
}

// All who were struck down in a tick fall together at its end, so that they rank alike.
void bury_the_dead(Tick& tick) {
    for (Witch& witch : tick.state.witches) {
        if (witch.doom) bury(tick, witch);
    }
}

} // namespace gloam::curse
