#include "games/campus/view/beat.hpp"

#include "games/campus/view/routes.hpp"
#include "games/campus/view/sight.hpp"

namespace gloam::campus {
namespace {

bool move_toward(Vec2& at, Vec2 goal, float distance) {
    const bool arrives = within(at, goal, distance);
    at = arrives ? goal : at + glm::normalize(goal - at) * distance;
    return arrives;
}

void sweep_gaze(const OfficerRules& rules, const Patrol& patrol, Post& post) {
    constexpr float leisure = 0.25F; // beside a turn on the march
    const float side = patrol.sweep.half_radians() * (post.is_backward ? -1.0F : 1.0F);
    const float step = rules.turning.radians() * leisure * tick_seconds;
    const float offset = turn_between(patrol.facing, post.facing);
    post.facing = turn_between(0, patrol.facing + approach(offset, side, step));
    if (std::abs(side - offset) > step) return;
    post.is_backward = !post.is_backward;
    post.pause = ticks(patrol.pause);
}

// He turns on the spot, so that his field never swings round a corner while he walks.
void walk_patrol(const OfficerRules& rules, const Patrol& patrol, Post& post) {
    const Vec2 goal = patrol.points[post.next];
    if (!within(post.at, goal, touch_tolerance) &&
        !turn_toward(post.facing, angle_of(goal - post.at), rules.turning)) {
        return;
    }
    if (!move_toward(post.at, goal, rules.patrol_speed * tick_seconds)) return;
    const std::size_t last = patrol.points.size() - 1;
    const bool is_at_end = post.next == 0 || post.next == last;
    if (patrol.loops || is_at_end) post.pause = ticks(patrol.pause);
    if (!patrol.loops && is_at_end) post.is_backward = post.next == last;
    post.next = (post.next + (post.is_backward ? last : 1)) % patrol.points.size();
}

void keep_to_patrol(const OfficerRules& rules, const Patrol& patrol, Officer& officer) {
    Post& post = officer.post;
    if (post.pause > no_ticks) {
        --post.pause;
    } else if (patrol.points.size() == 1) {
        sweep_gaze(rules, patrol, post);
    } else {
        walk_patrol(rules, patrol, post);
    }
    officer.at = post.at;
    officer.facing = post.facing;
}

void go_back(const Sight& sight, Officer& officer) {
    if (officer.at != officer.post.at && officer.route.empty()) {
        officer.route =
            route_between(sight.floor, sight.visit.unlocked, officer.at, officer.post.at);
        // A patrol that was drawn through a locked door leaves no other way.
        if (officer.route.empty()) officer.route = {officer.post.at};
    }
    if (follow_route(officer, sight.rules.patrol_speed) &&
        turn_toward(officer.facing, officer.post.facing, sight.rules.turning)) {
        take_up(officer, Duty::patrolling);
    }
}

void look_about(const OfficerRules& rules, Officer& officer) {
    constexpr float glance = 2.2F; // radians a second, at most
    const float phase =
        full_turn * Seconds(officer.on_duty).count() / (rules.looking.count() + 0.1F);
    officer.facing = turn_between(0, officer.facing + glance * std::cos(phase) * tick_seconds);
    if (officer.on_duty >= ticks(rules.looking)) take_up(officer, Duty::returning);
}

// A donut goes to the first who sees it and can get to it.
void notice_donuts(const Sight& sight, Officer& officer) {
    constexpr int ticks_a_look = 5;
    if (officer.on_duty.count() % ticks_a_look != 0) return;
    for (const Vec2 donut : sight.visit.donuts) {
        const auto has_claimed = [&](const Officer& other) {
            return other.duty == Duty::tempted && other.goal == donut;
        };
        if (!sight.sees(officer, donut, true) ||
            std::ranges::any_of(sight.visit.officers, has_claimed)) {
            continue;
        }
        std::vector<Vec2> route =
            route_between(sight.floor, sight.visit.unlocked, officer.at, donut);
        if (route.empty()) continue;
        take_up(officer, Duty::tempted);
        officer.goal = donut;
        officer.route = std::move(route);
        return;
    }
}

void go_to_donut(const OfficerRules& rules, Visit& visit, Officer& officer) {
    constexpr float arms_length = 0.5F;
    follow_route(officer, rules.patrol_speed);
    if (!within(officer.at, officer.goal, arms_length) && !officer.route.empty()) return;
    const auto donut = std::ranges::find(visit.donuts, officer.goal);
    take_up(officer, donut == visit.donuts.end() ? Duty::looking : Duty::eating);
    if (donut != visit.donuts.end()) visit.donuts.erase(donut);
}

void do_duty(const Sight& sight, Visit& visit, const Patrol& patrol, Officer& officer) {
    const OfficerRules& rules = sight.rules;
    switch (officer.duty) {
    case Duty::patrolling: keep_to_patrol(rules, patrol, officer); break;
    case Duty::listening:
        turn_toward(officer.facing, angle_of(officer.goal - officer.at), rules.turning);
        if (officer.on_duty >= ticks(rules.listening)) take_up(officer, Duty::returning);
        break;
    case Duty::looking: look_about(rules, officer); break;
    case Duty::tempted: go_to_donut(rules, visit, officer); return;
    case Duty::eating:
        if (officer.on_duty >= ticks(rules.eating)) take_up(officer, Duty::returning);
        return;
    case Duty::returning: go_back(sight, officer); break;
    default: return;
    }
    if (!patrol.is_sentry) notice_donuts(sight, officer);
}

// A door that isn't locked swings for an officer and shuts behind him, though never on her.
void swing_doors(const Floor& floor, Visit& visit) {
    constexpr float push = 0.48F; // less than from the middle of the next tile
    for (std::size_t i = 0; i < floor.doors.size(); ++i) {
        const Rect& foot = floor.doors[i].foot;
        const auto is_passing = [&](const Officer& officer) {
            return foot.grown(push).contains(officer.at);
        };
        const bool holds_it = visit.ajar[i] && foot.grown(body_radius).contains(visit.her.at);
        visit.ajar[i] = visit.opened[i] || holds_it ||
                        (visit.unlocked[i] && std::ranges::any_of(visit.officers, is_passing));
    }
}

} // namespace

void take_up(Officer& officer, Duty duty) {
    officer.duty = duty;
    officer.on_duty = no_ticks;
    officer.route.clear();
}

bool turn_toward(float& facing, float goal, Degrees a_second) {
    const float step = a_second.radians() * tick_seconds;
    const float turn = turn_between(facing, goal);
    const bool arrives = std::abs(turn) <= step;
    facing = arrives ? goal : turn_between(0, facing + std::copysign(step, turn));
    return arrives;
}

bool follow_route(Officer& officer, float speed) {
    constexpr Degrees turning_on_the_move{540};
    if (officer.route.empty()) return true;
    const Vec2 corner = officer.route.back();
    if (!within(officer.at, corner, touch_tolerance)) {
        turn_toward(officer.facing, angle_of(corner - officer.at), turning_on_the_move);
    }
    if (move_toward(officer.at, corner, speed * tick_seconds)) officer.route.pop_back();
    return officer.route.empty();
}

void go_about(const OfficerRules& rules, const Floor& floor, Visit& visit) {
    const Sight sight{rules, floor, visit};
    for (std::size_t i = 0; i < visit.officers.size(); ++i) {
        ++visit.officers[i].on_duty;
        do_duty(sight, visit, floor.patrols[i], visit.officers[i]);
    }
    swing_doors(floor, visit);
    for (Lighting& light : visit.lights) {
        if (count_down(light.timer)) light.is_dark = false;
    }
}

} // namespace gloam::campus
