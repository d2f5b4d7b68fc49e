// Missiles in the air, and hazards on the ground.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

Body* first_in_the_way(const Tick& tick, const Missile& missile, Vec2 to) {
    for (Body& body : tick.victims(missile.source.hers)) {
        const Vec2 nearest = glm::mix(missile.at, to, fraction_along(missile.at, to, body.at));
        if (within(nearest, body.at, missile.volley.radius + tick.radius(body)) &&
            can_be_hit(tick.rules, body)) {
            return &body;
        }
    }
    return nullptr;
}

void burst(Tick& tick, const Missile& missile, const Body* victim) {
    const Volley& volley = missile.volley;
    tick.events.emplace_back(MissileEnded{volley.missile, missile.at, volley.splash});
    for (Body& body : tick.victims(missile.source.hers)) {
        const bool is_splashed = volley.splash > 0 &&
                                 within(body.at, missile.at, volley.splash + tick.radius(body)) &&
                                 can_be_hit(tick.rules, body);
        if (&body == victim || is_splashed) {
            wound(tick, body, volley.harm, missile.source, missile.way);
        }
    }
}

// Says whether it is still in the air.
bool fly(Tick& tick, Missile& missile) {
    const float stride = missile.volley.speed * tick_seconds;
    const Vec2 end = missile.at + missile.way * stride;
    const float clear = tick.room().obstacles.clear_part(missile.at, end, no_gates);
    const Vec2 to = glm::mix(missile.at, end, clear);
    const Body* victim = first_in_the_way(tick, missile, to);
    missile.at = to;
    missile.flown += stride;
    if (victim == nullptr && clear >= 1 && missile.flown < missile.volley.range) return true;
    burst(tick, missile, victim);
    return false;
}

// A beam stops at whatever is tall, so a pillar is cover.
void shape(const Tick& tick, Hazard& hazard) {
    Area& area = hazard.area;
    if (hazard.has_sprung()) {
        area.reach += hazard.spell.growth * tick_seconds;
        area.facing += hazard.spell.spin.radians() * tick_seconds;
    }
    if (area.form != Form::line) return;
    const Vec2 end = area.at + heading(area.facing) * hazard.spell.reach;
    area.reach = hazard.spell.reach * tick.room().obstacles.clear_part(area.at, end, no_gates);
}

void harm_those_in(Tick& tick, Hazard& hazard) {
    const Area& area = hazard.area;
    const int active = (hazard.age - ticks(hazard.spell.delay)).count();
    const int every = ticks(hazard.spell.every).count();
    if (active == 1) {
        tick.events.emplace_back(HazardSprang{hazard.spell.hazard, area, hazard.source.hers});
    }
    if (every > 0 && active % every == 0) hazard.struck.clear();
    for (Body& body : tick.victims(hazard.source.hers)) {
        if (!area.touches(body.at, tick.radius(body)) || !can_be_hit(tick.rules, body) ||
            std::ranges::count(hazard.struck, body.tag) > 0) {
            continue;
        }
        hazard.struck.push_back(body.tag);
        wound(tick, body, hazard.spell.harm, hazard.source,
              unit_or(body.at - area.at, heading(body.facing)));
    }
}

} // namespace

void fly_missiles(Tick& tick) {
    std::vector<Missile>& missiles = tick.fight.missiles;
    std::size_t kept = 0;
    for (Missile& missile : missiles) {
        if (fly(tick, missile)) missiles[kept++] = missile;
    }
    missiles.resize(kept);
}

void spring_hazards(Tick& tick) {
    for (Hazard& hazard : tick.fight.hazards) {
        ++hazard.age;
        shape(tick, hazard);
        if (hazard.has_sprung()) harm_those_in(tick, hazard);
    }
    std::erase_if(tick.fight.hazards, [](const Hazard& hazard) {
        return hazard.age >= ticks(hazard.spell.delay) + ticks(hazard.spell.lasts);
    });
}

} // namespace gloam::possess
