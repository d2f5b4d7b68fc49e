// The ticking clock: one pool drains at a time.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

// A host that dies round her throws her out, with all the damage that it could not take.
void throw_her_out(Tick& tick) {
    const HealthRules& health = tick.rules.health;
    const float damage = health.thrown_out - tick.state.host->health;
    leave_host(tick, Left::Way::thrown_out, damage);
    Body& witch = tick.state.witch;
    witch.health -= damage;
    witch.timers.stunned = ticks(health.daze);
    witch.timers.flash = flash_time;
    witch.timers.safe += ticks(health.daze);
}

} // namespace

float decay_rate(const Rules& rules, const State& state, const Perks& perks) {
    const HealthRules& health = rules.health;
    return perks[Perk::decay] *
           (state.host ? health.host_decay * state.host->most : health.witch_decay);
}

// Only a host that she wears pays. Her own shove and blink are free.
float cost_of(const Rules& rules, const Body& body, Move move, const Perks& perks) {
    if (!body.is_her || body.kind == Kind::witch) return 0;
    const bool is_basic = move == rules.kinds[body.kind].basic;
    return body.most * perks[Perk::cost] *
           (is_basic ? rules.health.basic_cost : rules.health.special_cost);
}

void decay(Tick& tick) {
    drain(tick, decay_rate(tick.rules, tick.state, tick.perks) * tick_seconds);
}

// Takes health from the pool in use.
void drain(Tick& tick, float health) {
    Body& body = tick.her();
    const Decay before = tick.rules.decay_at(body.part());
    body.health -= health;
    if (tick.state.host && body.health > 0 && tick.rules.decay_at(body.part()) != before) {
        tick.sign(Sign::What::decayed, body);
    }
}

void mend(Tick& tick, Body& body, float health) {
    if (health <= 0 || body.health <= 0 || body.health >= body.most) return;
    body.health = std::min(body.health + health, body.most);
    tick.sign(Sign::What::mended, body);
}

// Her upgrades change a body's maximum only while it is hers. It keeps the same part of it.
void fit_health(Tick& tick, Body& body) {
    const float most =
        tick.rules.kinds[body.kind].health * (body.is_her ? tick.perks[Perk::max_health] : 1);
    body.health *= most / body.most;
    body.most = most;
}

void settle_her_fate(Tick& tick) {
    State& state = tick.state;
    const std::optional<Kind> by = std::exchange(state.soul.struck_by, std::nullopt);
    if (state.her().health > 0) return;
    if (!state.host) {
        end_run(tick, {by ? Cause::slain : Cause::withered, by});
    } else if (tick.rules.health.host_death_ends_run) {
        end_run(tick, {Cause::host_died, by});
    } else {
        throw_her_out(tick);
        if (state.witch.health <= 0) end_run(tick, {Cause::thrown_out, by});
    }
}

void end_run(Tick& tick, Ending ending) {
    Body& body = tick.her();
    if (body.health <= 0) {
        body.health = 0;
        tick.events.emplace_back(Died{who_is(tick.rules, body)});
    }
    take_sample(tick);
    tick.state.offer.clear();
    tick.state.chronicle.ending = ending;
}

void take_sample(Tick& tick) {
    State& state = tick.state;
    if (state.chronicle.ending) return;
    state.chronicle.samples.edit().push_back({state.witch.health,
                                              state.host ? state.host->health : 0, state.her().kind,
                                              static_cast<int>(tick.room().level)});
}

} // namespace gloam::possess
