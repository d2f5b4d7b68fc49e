#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr float her_acceleration = 70; // tiles a second, each second
constexpr float their_acceleration = 30;
constexpr float drag = 0.82F;    // the part of a push that is left after a tick
constexpr float at_rest = 0.05F; // tiles a second
constexpr float turtle_pace = 0.55F;
constexpr float parting = 0.35F; // the part of an overlap that is undone in a tick

float pace_of(const Tick& tick, const Body& body) {
    if (body.is_helpless() || body.timers.snared > no_ticks || body.timers.reeling > no_ticks ||
        gait_of(tick.rules, body) || (body.act && body.act->grip)) {
        return 0;
    }
    if (body.is_her) return body.act ? tick.rules.moves[body.act->move].pace : 1;
    if (body.act) return 0;
    return tick.rules.enemies.pace * (body.temper == Temper::turtling ? turtle_pace : 1);
}

void walk(const Tick& tick, Body& body) {
    if (body.timers.frozen > no_ticks || is_away(tick.rules, body)) return;
    const float speed = tick.rules.kinds[body.kind].speed * wear_of(tick.rules, body).speed *
                        haste_of(tick, body) * tick.room().floor_at(body.at).pace;
    const Vec2 wanted = body.wish * speed * pace_of(tick, body);
    const float acceleration = body.is_her ? her_acceleration : their_acceleration;
    body.velocity += limited(wanted - body.velocity, acceleration * tick_seconds);

    const Vec2 step = (body.velocity + body.push) * tick_seconds;
    body.push = length_squared(body.push) > squared(at_rest) ? body.push * drag : Vec2();
    if (step != Vec2()) body.at = stepped(tick.room(), body.at, step, tick.radius(body));
}

// The lighter gives way more. A dash goes through a crowd.
void part(const Tick& tick, Body& one, Body& other) {
    const float room = tick.radius(one) + tick.radius(other);
    if (!within(one.at, other.at, room) || gait_of(tick.rules, one) >= Gait::dash ||
        gait_of(tick.rules, other) >= Gait::dash) {
        return;
    }
    const Vec2 offset = other.at - one.at;
    const Vec2 apart = unit_or(offset, heading(static_cast<float>(other.tag))) *
                       (room - glm::length(offset)) * parting;
    const float its_weight = tick.rules.kinds[other.kind].weight;
    const float share = its_weight / (its_weight + tick.rules.kinds[one.kind].weight);
    one.at = stepped(tick.room(), one.at, -apart * share, tick.radius(one));
    other.at = stepped(tick.room(), other.at, apart * (1 - share), tick.radius(other));
}

} // namespace

// What quickens both its feet and its moves.
float haste_of(const Tick& tick, const Body& body) {
    if (body.is_her) return tick.perks[Perk::speed];
    if (is_boss(body.kind)) {
        return tick.rules.kinds[body.kind].phases[static_cast<std::size_t>(body.phase)].haste;
    }
    const bool is_ambushing = body.temper == Temper::lurking && body.mind.withdrawn <= no_ticks;
    return body.temper == Temper::raging || is_ambushing ? tick.rules.enemies.rage : 1;
}

void run_timers(Tick& tick) {
    count_down(tick.state.soul.frenzy);
    tick.each_body([&](Body& body) {
        Timers& timers = body.timers;
        for (Ticks* timer :
             {&timers.basic, &timers.special, &timers.stunned, &timers.reeling, &timers.snared,
              &timers.gripped, &timers.safe, &timers.frozen, &timers.flash}) {
            count_down(*timer);
        }
        if (count_down(timers.slumped)) tick.sign(Sign::What::came_to, body);
    });
}

void move_bodies(Tick& tick) {
    tick.each_body([&](Body& body) { walk(tick, body); });
    std::vector<Body>& enemies = tick.fight.enemies;
    for (auto one = enemies.begin(); one != enemies.end(); ++one) {
        part(tick, tick.her(), *one);
        for (auto other = one + 1; other != enemies.end(); ++other) part(tick, *one, *other);
    }
}

} // namespace gloam::possess
