#include "games/curse/bot/legs.hpp"

namespace gloam::curse::bot {
namespace {

constexpr Seconds between_bearings{0.12F};
constexpr Seconds to_full_stride{0.12F};
constexpr Seconds between_doors{0.8F};
constexpr Seconds longest_struggle{1.3F};
constexpr Seconds sidestepping{0.9F};
constexpr Seconds waiting{1.5F};
constexpr float arrived = 0.15F;
constexpr float slows_within = 0.4F;
constexpr float progress = 1.2F;

// Bends a course that would run into a disc along its rim. She stops short of a goal inside it.
Vec2 skirted(Vec2 course, Vec2 goal, Vec2 centre, float radius, const Situation& now) {
    const float berth = radius + 2 * now.rules.body.radius;
    const Vec2 inward = now.way_to(centre);
    if (now.is_near(centre, radius) || !now.is_near(centre, berth) ||
        glm::dot(course, inward) <= 0) {
        return course;
    }
    if (within(goal, centre, radius)) return Vec2(0);
    return right_of(inward) * (cross(inward, course) < 0 ? -1.0F : 1.0F);
}

// Where she would end if she tried to walk so far.
Vec2 walked(Vec2 offset, const Situation& now) {
    return slide(now.here(), offset, now.rules.body.radius,
                 [&](Vec2 point) { return now.footing.nearest(point); });
}

// Of a few steps in each direction, those that take her furthest from where she is caught.
Vec2 sidestep(Vec2 caught_at, const Situation& now) {
    constexpr int ways = 8;
    constexpr float length = 3;
    const float first = now.random.between(0, full_turn);
    Vec2 best = caught_at;
    for (int i = 0; i < ways; ++i) {
        const Vec2 way = heading(first + full_turn * static_cast<float>(i) / ways);
        const Vec2 reached = walked(way * length, now);
        if (!within(reached, caught_at, glm::distance(best, caught_at))) best = reached;
    }
    return best;
}

} // namespace

void Legs::walk(const Intent& intent, const Situation& now, Input& input) {
    balked_ = false;
    if (!intent.goal) {
        making_for_.reset();
        next_bearings_ = now.time;
    }
    const Vec2 course = intent.goal ? course_to(*intent.goal, now) : Vec2(0);
    move_ += limited(course - move_, tick_seconds / to_full_stride.count());
    if (course == Vec2(0) && within(move_, course, arrived)) move_ = course;
    input.move = move_;
    // Creeping over slow ground would take for ever.
    const bool mired = course != Vec2(0) && now.is_slow_ground(now.here());
    input.gait = mired ? Gait::walk : intent.gait;
    input.door = now.time >= next_door_ && wants_door_worked(intent, now);
    if (input.door) next_door_ = now.after(between_doors);
    watch_progress(now);
}

Vec2 Legs::course_to(Vec2 goal, const Situation& now) {
    if (now.is_near(goal, arrived)) return Vec2(0);
    if (now.time >= next_bearings_) {
        making_for_ = route_.next_point(goal, now);
        next_bearings_ = now.after(between_bearings);
        balked_ = !making_for_;
    }
    if (!making_for_) return Vec2(0);
    Vec2 course = limited((*making_for_ - now.here()) / slows_within, 1);
    const Vec2 straight = course;
    for (const Cage& cage : now.footing.terrain.cages) {
        course = skirted(course, goal, cage.at, cage.bars_radius(), now);
    }
    for (const Blaze& blaze : now.news.blazes) {
        course = skirted(course, goal, blaze.at, blaze.radius, now);
    }
    if (course == straight || !now.is_near(walked(course, now), slows_within)) return course;
    // A cage or a blaze fills the whole way, so she waits before it.
    making_for_.reset();
    next_bearings_ = now.after(waiting);
    balked_ = true;
    return Vec2(0);
}

// Getting nowhere, she steps out of whatever has caught her and thinks again.
void Legs::watch_progress(const Situation& now) {
    if (!now.is_near(last_progress_, progress) || now.time - last_tried_ > waiting) {
        last_progress_ = now.here();
        struggling_ = no_ticks;
    }
    if (move_ == Vec2(0) || !now.self.body.is_free()) return;
    last_tried_ = now.time;
    const Vec2 outward = unit_or(now.here() - last_progress_, move_);
    const bool getting_clear =
        glm::dot(now.self.body.velocity, outward) > now.rules.crouch.speed / 2;
    if (++struggling_ < longest_struggle || getting_clear) return;
    struggling_ = no_ticks;
    route_.discard();
    making_for_ = sidestep(last_progress_, now);
    next_bearings_ = now.after(sidestepping);
    balked_ = true;
}

// She opens a door that is in her way, and shuts one that she has put between her and a pursuer.
bool Legs::wants_door_worked(const Intent& intent, const Situation& now) const {
    if (!making_for_ || !now.self.body.is_free()) return false;
    const auto door = now.land.door_near(now.here(), now.rules.body.door_reach);
    if (!door) return false;
    const Shape& leaf = now.land.gates[*door].shape;
    const Gap gap = leaf.gap_to(now.here());
    const bool leads_through = leaf.struck_by(now.here(), *making_for_ - now.here()) <= 1;
    const bool heading_in = glm::dot(move_, gap.outward) < 0;
    if (!now.footing.terrain.open[*door]) {
        return leads_through || (heading_in && gap.distance < now.rules.body.radius + arrived);
    }
    return intent.pursuer && !leads_through && !heading_in &&
           gap.distance > now.rules.body.radius &&
           now.land.room_at(*intent.pursuer) != now.land.room_at(now.here());
}

} // namespace gloam::curse::bot
