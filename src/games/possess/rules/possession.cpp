#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr float explosion_knockback = 2;
constexpr Seconds explosion_fuse{0.15F};

void explode(Tick& tick, const Body& host) {
    const Spell blast{.hazard = HazardKind::blast,
                      .reach = tick.rules.offers.explosion_radius,
                      .delay = explosion_fuse,
                      .lasts = explosion_fuse,
                      .harm = {.damage = 1, .knockback = explosion_knockback}};
    const float force = tick.perks[Perk::explosion] * tick.perks[Perk::damage];
    lay_hazard(tick, blast, {host.tag, host.kind, true, std::nullopt, force}, host.at, 0);
}

void spread_dread(Tick& tick) {
    if (tick.perks[Perk::dread] <= 0) return;
    tick.sign(Sign::What::dread, tick.her());
    for (Body& enemy : tick.fight.enemies) {
        if (within(enemy.at, tick.her().at, tick.rules.offers.dread_radius)) {
            stun(tick, enemy, Seconds(tick.perks[Perk::dread]));
        }
    }
}

// Whatever a body was doing or suffering ends as it changes hands.
void change_hands(Tick& tick, Body& body, bool is_her) {
    break_off(tick, body);
    body.is_her = is_her;
    body.temper = Temper::steady;
    body.timers = {};
    body.mind = {.waypoint = body.at};
    body.wish = body.velocity = body.push = {};
    if (is_her) body.timers.safe = ticks(tick.rules.possession.grace);
    fit_health(tick, body);
}

void enter_host(Tick& tick, Tag tag) {
    State& state = tick.state;
    const Vec2 from = state.her().at;
    if (state.host) leave_host(tick, Left::Way::jumped);

    const auto target = std::ranges::find(tick.fight.enemies, tag, &Body::tag);
    Body& host = state.host.emplace(std::move(*target));
    tick.fight.enemies.erase(target);
    change_hands(tick, host, true);
    host.spent = true;

    state.soul = {.charge = 0,
                  .shield = tick.perks[Perk::shield],
                  .frenzy =
                      tick.perks[Perk::frenzy] > 0 ? ticks(tick.rules.offers.frenzy) : no_ticks};
    ++state.chronicle.hosts_worn;
    mend(tick, host, host.most * tick.perks[Perk::graft]);
    tick.events.emplace_back(Possessed{who_is(tick.rules, host), from});
    spread_dread(tick);
}

// Both stand still for the cast, and no blow can spoil it.
void begin_cast(Tick& tick, Body& target) {
    const Ticks length = ticks(tick.rules.possession.cast) + one_tick;
    tick.state.witch.health -= tick.rules.possession.cost;
    tick.state.soul.cast = Cast{target.tag};
    break_off(tick, tick.her());
    break_off(tick, target);
    tick.her().timers.safe = target.timers.safe = target.timers.gripped = length;
    target.push = {};
    tick.sign(Sign::What::cast, target);
}

// A host's stun doesn't hold her, but her own daze does.
bool can_cast(const Tick& tick) {
    const State& state = tick.state;
    return state.soul.charge >= 1 && state.witch.health > tick.rules.possession.cost &&
           !is_away(tick.rules, state.her()) &&
           (state.host || state.witch.timers.stunned <= no_ticks);
}

} // namespace

void recharge(Tick& tick, Seconds time) {
    float& charge = tick.state.soul.charge;
    if (charge >= 1) return;
    charge =
        std::min(charge + tick.perks[Perk::recharge] * time / tick.rules.possession.recharge, 1.0F);
    if (charge >= 1) tick.sign(Sign::What::recharged, tick.her());
}

void possess_or_leave(Tick& tick) {
    State& state = tick.state;
    if (auto& cast = state.soul.cast) {
        if (tick.find(cast->target) == nullptr) {
            cast.reset();
        } else if (++cast->elapsed >= ticks(tick.rules.possession.cast)) {
            enter_host(tick, cast->target);
        }
        return;
    }
    if (state.presses.possess > no_ticks) {
        Body* target = state.soul.marked ? tick.find(*state.soul.marked) : nullptr;
        if (target != nullptr && can_be_taken(tick.rules, *target) && can_cast(tick)) {
            state.presses = {.special_held = state.presses.special_held};
            begin_cast(tick, *target);
            return;
        }
        if (state.presses.possess == one_tick) tick.sign(Sign::What::refused, state.her());
    }
    if (state.presses.leave > no_ticks && state.host && !is_away(tick.rules, *state.host)) {
        state.presses.leave = no_ticks;
        leave_host(tick, Left::Way::stepped_out);
    }
}

// A host that she leaves comes to as an enemy, unless she has used it up.
void leave_host(Tick& tick, Left::Way way, float damage) {
    State& state = tick.state;
    Body host = std::move(*state.host);
    state.host.reset();
    tick.events.emplace_back(Left{who_is(tick.rules, host), way, damage});

    // It may have died in the air, over a chasm.
    const float radius = tick.radius(state.witch);
    state.witch.at = footing_near(tick.room(), host.at, radius, 8).value_or(tick.room().entry);
    state.witch.facing = host.facing;
    change_hands(tick, state.witch, true);
    state.soul = {.charge = state.soul.charge};

    change_hands(tick, host, false);
    const bool explodes = tick.perks[Perk::explosion] > 0 && way != Left::Way::thrown_out;
    if (explodes) explode(tick, host);
    if (explodes || tick.rules.decay_at(host.part()) == Decay::failing) {
        fall(tick, host, true);
        return;
    }
    host.timers.slumped = ticks(tick.rules.possession.comes_to);
    tick.fight.enemies.push_back(std::move(host));
}

} // namespace gloam::possess
