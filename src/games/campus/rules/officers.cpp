// What officers do about her. view/beat.cpp has all that they do otherwise.

#include "games/campus/rules/tick.hpp"
#include "games/campus/view/beat.hpp"
#include "games/campus/view/routes.hpp"
#include "games/campus/view/sight.hpp"

namespace gloam::campus {
namespace {

bool can_be_noticed(const Walker& her) { return !her.hidden_in && her.grace == no_ticks; }

bool is_near(const Tick& tick, const Officer& officer, float reach) {
    const Vec2 her = tick.visit.her.at;
    return within(officer.at, her, reach) &&
           tick.floor().obstacles.is_clear(officer.at, her, tick.visit.ajar);
}

// However many join in, one chase is one sighting.
void watch_for_her(Tick& tick, const Sight& sight, Officer& officer) {
    const Walker& her = tick.visit.her;
    if (!can_be_noticed(her) || !officer.is_watchful()) return;
    if (!sight.sees(officer, her.at, her.is_crouched) && !is_near(tick, officer, brushing)) return;
    if (!is_chased(tick.visit) && tick.progress.attempt) {
        ++tick.progress.attempt->score.sightings;
        ++tick.progress.deeds.sightings;
    }
    take_up(officer, Duty::startled);
    officer.goal = her.at;
    officer.unseeing = no_ticks;
    officer.saw_her_hide = false;
}

// With no way round to her, he comes as near as he can.
void run_after(const Tick& tick, Officer& officer) {
    constexpr int ticks_a_route = 10;
    const OfficerRules& rules = tick.rules.officers;
    const float speed = glm::mix(rules.chase_speed, rules.tired_speed,
                                 saturate(Seconds(officer.on_duty) / rules.tiring));
    const OpenGates& doors = tick.visit.unlocked;
    if (officer.on_duty.count() % ticks_a_route == 1) {
        officer.route = route_between(tick.floor(), doors, officer.at, officer.goal);
    }
    if (!officer.route.empty()) {
        follow_route(officer, speed);
        return;
    }
    officer.at =
        slide(officer.at, limited(officer.goal - officer.at, speed * tick_seconds), body_radius,
              [&](Vec2 point) { return tick.floor().obstacles.nearest(point, doors); });
}

// He keeps his eyes on her, whichever way he has to run.
void chase(Tick& tick, const Sight& sight, Officer& officer) {
    constexpr Degrees turning_his_head{720};
    constexpr Seconds besieging{15}; // a hiding place that he can't get to
    const OfficerRules& rules = tick.rules.officers;
    const Walker& her = tick.visit.her;
    const bool sees = !her.hidden_in && sight.reaches(officer.at, her.at, her.is_crouched);
    officer.unseeing = sees ? no_ticks : officer.unseeing + one_tick;
    if (sees) officer.goal = her.at;
    float facing = officer.facing;
    if (officer.duty == Duty::chasing) {
        run_after(tick, officer);
    } else if (officer.on_duty >= ticks(rules.startle)) {
        take_up(officer, Duty::chasing);
    }
    if (sees) {
        turn_toward(facing, angle_of(her.at - officer.at), turning_his_head);
        officer.facing = facing;
    }
    if (officer.unseeing > ticks(officer.saw_her_hide ? besieging : rules.persistence)) {
        take_up(officer, Duty::looking);
    }
}

bool has_caught_her(const Tick& tick, const Patrol& patrol, const Officer& officer) {
    const Walker& her = tick.visit.her;
    if (patrol.is_sentry) {
        return officer.is_watchful() && !her.hidden_in && is_near(tick, officer, sentry_reach);
    }
    return officer.duty == Duty::chasing && (!her.hidden_in || officer.saw_her_hide) &&
           is_near(tick, officer, brushing);
}

// Tells of what has changed that she didn't change herself.
void tell_changes(Tick& tick, std::span<const Duty> duties, const OpenGates& ajar,
                  std::span<const Lighting> lights) {
    const Visit& visit = tick.visit;
    for (std::size_t i = 0; i < duties.size(); ++i) {
        const Duty duty = visit.officers[i].duty;
        if (duty != duties[i]) tick.events.emplace_back(Reacted{i, duty});
    }
    for (std::size_t i = 0; i < tick.floor().doors.size(); ++i) {
        const Rect& foot = tick.floor().doors[i].foot;
        const bool is_hers =
            within(foot.nearest(visit.her.at), visit.her.at, tick.rules.sneaking.reach);
        if (visit.ajar[i] == ajar[i] || is_hers) continue;
        tick.sign(visit.ajar[i] ? Sign::What::door_opened : Sign::What::door_shut, foot.centre());
    }
    for (std::size_t i = 0; i < lights.size(); ++i) {
        if (lights[i].is_dark && !visit.lights[i].is_dark) {
            tick.sign(Sign::What::lights_on, tick.floor().rooms[i].area.nearest(visit.her.at));
        }
    }
}

} // namespace

// One who has a donut on his mind hears nothing.
void hear_footsteps(Tick& tick) {
    if (!can_be_noticed(tick.visit.her)) return;
    for (std::size_t i = 0; i < tick.visit.officers.size(); ++i) {
        Officer& officer = tick.visit.officers[i];
        if (tick.floor().patrols[i].is_sentry || !officer.is_watchful() || officer.is_after_her() ||
            officer.duty == Duty::tempted || !is_near(tick, officer, tick.rules.officers.hearing)) {
            continue;
        }
        if (officer.duty != Duty::listening) tick.events.emplace_back(Reacted{i, Duty::listening});
        take_up(officer, Duty::listening);
        officer.goal = tick.visit.her.at;
    }
}

std::optional<std::size_t> move_officers(Tick& tick) {
    Visit& visit = tick.visit;
    const Sight sight{tick.rules.officers, tick.floor(), visit};
    std::vector<Duty> duties(visit.officers.size());
    std::ranges::transform(visit.officers, duties.begin(), &Officer::duty);
    const OpenGates ajar = visit.ajar;
    const std::vector<Lighting> lights = visit.lights;

    go_about(tick.rules.officers, tick.floor(), visit);
    std::optional<std::size_t> catcher;
    for (std::size_t i = 0; i < visit.officers.size(); ++i) {
        Officer& officer = visit.officers[i];
        const Patrol& patrol = tick.floor().patrols[i];
        if (officer.is_after_her()) {
            chase(tick, sight, officer);
        } else if (!patrol.is_sentry) {
            watch_for_her(tick, sight, officer);
        }
        if (!catcher && has_caught_her(tick, patrol, officer)) catcher = i;
    }
    tell_changes(tick, duties, ajar, lights);
    return catcher;
}

void sneak_on(Tick& tick) {
    tick.visit.her.grace = ticks(tick.rules.sneaking.grace);
    for (Officer& officer : tick.visit.officers) {
        if (officer.is_after_her()) take_up(officer, Duty::returning);
    }
    tick.begin(Walking());
}

} // namespace gloam::campus
