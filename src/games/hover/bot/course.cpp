#include "games/hover/bot/course.hpp"

namespace gloam::hover::bot {
namespace {

// A course is tried by driving it in the mind for this many strides, each of so many seconds.
constexpr int strides = 9;
constexpr float stride = 0.07F;

// From the way that it wants to go, to either side.
constexpr std::array swerves{0.3F, 0.65F, 1.1F, 1.65F, 2.4F};

// As tiles of headway that it would give up to avoid them.
constexpr float cost_of_a_hit = 14;
constexpr float cost_of_a_barge = 4;
constexpr float cost_of_a_dash = 2;
constexpr float cost_of_a_bump = 0.5F; // for each tile a second
constexpr float berth = 0.3F;          // tiles

// The push, in the arena's directions, that holds a course against drag and mends any drift.
Vec2 push_for(Vec2 course, Vec2 velocity, const Situation& now) {
    constexpr float firmness = 2.5F;
    return limited((course + (course - velocity) * firmness) / now.top_speed(), 1);
}

// Whether it would touch something that holds its course, in the stride `wait` seconds from now.
bool would_touch(const Motion& self, const Motion& thing, float reach, float wait) {
    const Motion later{.at = thing.at + thing.velocity * wait, .velocity = thing.velocity};
    return will_meet(later, self, reach + berth, stride);
}

// With spikes it is glad to meet a craft, so long as that one has none out.
float harm_from(const Craft& rival, const Motion& self, float wait, const Situation& now) {
    const float hulls = 2 * now.rules.craft.radius;
    if (!would_touch(self, rival.motion, hulls + now.rules.spikes.length + berth, wait)) return 0;
    if (now.lasts(now.self.immunity, wait)) return cost_of_a_barge;
    if (now.lasts(rival.spikes, wait)) return cost_of_a_hit;
    if (now.has_spikes() || now.lasts(now.self.spikes, wait)) return 0;
    return rival.is_flaming ? cost_of_a_hit : cost_of_a_barge;
}

// What would befall it at `self`, `wait` seconds from now.
float harm_at(const Motion& self, float wait, Nerve nerve, const Situation& now) {
    if (nerve == Nerve::desperate) return 0;
    float harm = 0;
    for (const Craft& rival : now.rivals) harm = std::max(harm, harm_from(rival, self, wait, now));
    if (now.lasts(now.self.immunity, wait + stride)) return harm;

    const Rules& rules = now.rules;
    const auto strikes = [&](const Motion& rocket) {
        return would_touch(self, rocket, rules.craft.radius + rules.rocket.radius, wait);
    };
    const auto burns = [&](Vec2 flame) {
        return within(flame, self.at, rules.craft.radius + rules.flame.radius + berth);
    };
    if (std::ranges::any_of(now.rockets, strikes)) return cost_of_a_hit;
    if (std::ranges::none_of(now.flames, burns)) return harm;
    return std::max(harm, nerve == Nerve::dashing ? cost_of_a_dash : cost_of_a_hit);
}

// At speed it sweeps round in a curve, where stopping to turn would be dull and make it a target.
Vec2 swept_toward(Vec2 way, const Situation& now) {
    constexpr float tightest = 1.1F; // radians from the way that it is going
    if (glm::length(now.velocity()) < now.top_speed() / 4) return way;
    const float going = angle_of(now.velocity());
    return heading(going + std::clamp(turn_between(going, angle_of(way)), -tightest, tightest));
}

struct Trial {
    Vec2 end{};
    float trouble = 0;
};

// A rough model will do, since it is asked again ten times a second. Later trouble counts for less.
Trial try_course(Vec2 course, Nerve nerve, const Situation& now) {
    const CraftRules& craft = now.rules.craft;
    const float thrust = craft.thrust * now.boost() * (1 + craft.strafe) / 2;
    const float drag = craft.thrust / craft.top_speed;
    Motion self = now.self.motion;
    float bumps = 0;
    float harm = 0;
    for (int i = 0; i < strides; ++i) {
        const float urgency = 1 - 0.5F * static_cast<float>(i) / strides;
        const Vec2 change = push_for(course, self.velocity, now) * thrust - self.velocity * drag;
        self.velocity += change * stride;
        self.at += self.velocity * stride;
        if (const Gap gap = now.arena.obstacles.nearest(self.at, no_gates);
            gap.distance < craft.radius) {
            const float closing = std::max(0.0F, -glm::dot(self.velocity, gap.outward));
            self.at += gap.outward * (craft.radius - gap.distance);
            self.velocity += gap.outward * closing;
            bumps += closing * urgency;
        }
        const float wait = static_cast<float>(i + 1) * stride;
        harm = std::max(harm, harm_at(self, wait, nerve, now) * urgency);
    }
    return {self.at, bumps * cost_of_a_bump + harm};
}

} // namespace

// A craft covers ground too fast for a route to keep, so it asks afresh, and makes for the furthest
// turning that it could drive straight to.
Vec2 way_to(Vec2 goal, const Situation& now) {
    constexpr float search = 8;
    constexpr float as_good_as_passed = 1;
    const auto toward = [&](Vec2 point) {
        return unit_or(point - now.here(), heading(now.self.motion.facing));
    };
    if (now.can_drive_to(goal)) return toward(goal);
    const Walkways& walkways = now.arena.walkways;
    const auto from = walkways.nearest(now.here(), 2, [&](Vec2 at) { return now.can_see(at); });
    const auto to = walkways.nearest(goal, search, [](Vec2 /*any*/) { return true; });
    if (!from || !to) return toward(goal);
    std::optional<Vec2> next;
    for (const Vec2 turning : walkways.route(*from, *to)) {
        const bool has_one = next && !within(*next, now.here(), as_good_as_passed);
        if (has_one && !now.can_drive_to(turning)) break;
        next = turning;
    }
    return toward(next.value_or(goal));
}

Vec2 choose_course(Vec2 way, Nerve nerve, const Situation& now) {
    const Vec2 wanted = swept_toward(way, now) * now.top_speed() * now.skill.pace;
    const auto merit = [&](const Trial& trial) { return glm::dot(trial.end, way) - trial.trouble; };
    const Trial straight = try_course(wanted, nerve, now);
    if (straight.trouble == 0) return wanted;
    Vec2 best = wanted;
    float most = merit(straight);
    for (const float swerve : swerves) {
        for (const float angle : {swerve, -swerve}) {
            const Vec2 course = rotated(wanted, heading(angle));
            const float worth = merit(try_course(course, nerve, now));
            if (worth <= most) continue;
            most = worth;
            best = course;
        }
    }
    return best;
}

// It lets go of a turn early, since the hull swings on.
Input work_levers(Vec2 course, float look, const Situation& now) {
    constexpr float full_lock_at = 0.3F; // radians off
    const Motion& motion = now.self.motion;
    const float off = turn_between(motion.facing, look) - motion.spin / now.rules.craft.agility;
    return {.push = rotated(push_for(course, motion.velocity, now), heading(-motion.facing)),
            .turn = std::clamp(off / full_lock_at, -1.0F, 1.0F)};
}

} // namespace gloam::hover::bot
