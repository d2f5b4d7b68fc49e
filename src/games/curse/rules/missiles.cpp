#include "games/curse/rules/tick.hpp"
#include "games/curse/view/reach.hpp"

namespace gloam::curse {
namespace {

// The first witch in its way, if it is a thing that hits.
Witch* first_in_path(Tick& tick, const Flight& flight, Vec2 from, Vec2 to) {
    const ItemRules& item = tick.rules.items[flight.missile.kind];
    if (item.damage == 0 && !item.can_stun) return nullptr;
    const float reach = tick.rules.body.radius + tick.rules.hands.hit_radius;
    Witch* first = nullptr;
    for (Witch& witch : tick.state.witches) {
        if (!witch.is_present() || witch.seat == flight.thrower) continue;
        const Vec2 place = witch.body.at;
        const Vec2 closest = glm::mix(from, to, fraction_along(from, to, place));
        if (!within(closest, place, reach) || !tick.is_clear(from, place)) continue;
        if (first == nullptr || glm::dot(place - first->body.at, to - from) < 0) first = &witch;
    }
    return first;
}

void strike_with_missile(Tick& tick, const Flight& flight, Witch& target) {
    const ItemRules& item = tick.rules.items[flight.missile.kind];
    if (item.can_stun) target.body.stunned = ticks(tick.rules.hands.stun);
    hurt(tick, target,
         {.direction = unit_or(flight.missile.velocity, {1, 0}),
          .with = {Harm::Kind::item, flight.missile.kind},
          .damage = item.damage,
          .by = flight.thrower});
    tick.sound(Noise::Kind::thud, target.body.at, tick.rules.noise.blow);
}

void come_down(Tick& tick, const Flight& flight) {
    const Missile& missile = flight.missile;
    tick.events.emplace_back(Spectacle{Spectacle::Kind::landed, missile.at, {}, missile.kind});
    topple_stacks_near(tick, missile.at, missile.at, tick.rules.hands.hit_radius);
    for (const Effect& effect : tick.rules.items[missile.kind].effects) {
        take_effect(tick, flight, effect);
    }
}

// Whether it has come down.
bool fly(Tick& tick, Flight& flight) {
    Missile& missile = flight.missile;
    const float part = seconds(++flight.flown) / seconds(flight.length);
    const Vec2 from = missile.at;
    const Vec2 to = glm::mix(flight.from, flight.to, part);
    // Its course was clear when it was thrown, but a door may have shut since.
    if (!missile.carrying && !tick.is_clear(from, to)) return true;
    missile.at = to;
    missile.height = missile_height(part, glm::distance(flight.from, flight.to));
    if (Witch* target = first_in_path(tick, flight, from, to)) {
        strike_with_missile(tick, flight, *target);
        return true;
    }
    return flight.flown == flight.length;
}

} // namespace

void launch(Tick& tick, Witch& thrower, ItemKind kind) {
    const ItemRules& item = tick.rules.items[kind];
    const Vec2 from = thrower.body.at;
    const Vec2 to = landing_place(tick.footing(), thrower.body, item);
    const Seconds time{glm::distance(from, to) / tick.rules.hands.throw_speed};
    const Ticks length = std::max(one_tick, ticks(time));
    Missile missile{kind, from, (to - from) / seconds(length)};
    if (item.effect<Teleport>() != nullptr) {
        missile.carrying = tick.look_of(thrower.seat).witch_class;
        thrower.body.teleporting = true;
        tick.show(Spectacle::Kind::vanished, thrower);
        tick.sound(Noise::Kind::teleport_out, from, tick.rules.noise.toss, thrower.seat);
    }
    tick.state.flights.push_back({missile, thrower.seat, from, to, no_ticks, length});
}

void fly_missiles(Tick& tick) {
    auto& flights = tick.state.flights;
    for (auto flight = flights.begin(); flight != flights.end();) {
        const bool landed = fly(tick, *flight);
        Body& thrower = tick.state.witches[flight->thrower].body;
        if (flight->missile.carrying && thrower.teleporting) thrower.at = flight->missile.at;
        if (landed) come_down(tick, *flight);
        flight = landed ? flights.erase(flight) : flight + 1;
    }
}

} // namespace gloam::curse
