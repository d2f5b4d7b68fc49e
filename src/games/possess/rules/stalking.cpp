// Where enemies go: round her while they wait, and at her when their turn comes.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr int thinks_every = 12;        // ticks; they take it in turns, to spread the work
constexpr float widest_sidestep = 0.6F; // radians round her, at one thought
constexpr float close_quarters = 1.5F;
constexpr float lurking_distance = 8;
constexpr float behind_its_friend = 1.2F;
constexpr float near_enough = 0.4F; // tiles from a waypoint at which it slows
constexpr float turning = 10;       // radians a second
constexpr float turtle_turning = 1.6F;

// The turn round her that would put it midway between its neighbours on either side.
float sidestep(const Tick& tick, const Body& enemy, Vec2 outward) {
    float clockwise = full_turn;
    float anticlockwise = full_turn;
    for (const Body& other : tick.fight.enemies) {
        if (other.tag == enemy.tag) continue;
        const Vec2 offset = other.at - tick.her().at;
        float turn = std::atan2(cross(outward, offset), glm::dot(outward, offset));
        if (turn < 0 || (turn == 0 && other.tag < enemy.tag)) turn += full_turn;
        clockwise = std::min(clockwise, turn);
        anticlockwise = std::min(anticlockwise, full_turn - turn);
    }
    return std::clamp((clockwise - anticlockwise) / 2, -widest_sidestep, widest_sidestep);
}

// Another of its own kind if there is one, and otherwise anyone.
const Body* nearest_friend(const Tick& tick, const Body& enemy) {
    const auto remoteness = [&](const Body& other) {
        return std::tuple(other.tag == enemy.tag, other.kind != enemy.kind,
                          length_squared(other.at - enemy.at));
    };
    const Body& nearest = *std::ranges::min_element(tick.fight.enemies, {}, remoteness);
    return nearest.tag == enemy.tag ? nullptr : &nearest;
}

Vec2 post_of(const Tick& tick, const Body& enemy, float distance) {
    const Vec2 her = tick.her().at;
    const Vec2 outward = unit_or(enemy.at - her, heading(enemy.facing + pi));
    const Vec2 way = rotated(outward, heading(sidestep(tick, enemy, outward)));
    const float clear = tick.room().obstacles.clear_part(her, her + way * distance, no_gates);
    return her + way * std::max(distance * clear - tick.radius(enemy), close_quarters);
}

Vec2 goal_of(const Tick& tick, const Body& enemy) {
    const Vec2 her = tick.her().at;
    const bool is_withdrawn = enemy.mind.withdrawn > no_ticks;
    if (enemy.mind.plan || enemy.temper == Temper::raging) return her;
    if (enemy.temper == Temper::closing) return post_of(tick, enemy, close_quarters);
    if (enemy.temper == Temper::lurking) {
        return is_withdrawn ? post_of(tick, enemy, lurking_distance) : her;
    }
    if (enemy.temper == Temper::fleeing) {
        if (const Body* ally = nearest_friend(tick, enemy)) {
            return ally->at + unit_or(ally->at - her, {}) * behind_its_friend;
        }
        if (is_withdrawn) return post_of(tick, enemy, lurking_distance);
    }
    return post_of(tick, enemy, tick.rules.kinds[enemy.kind].keeps);
}

} // namespace

void stalk(Tick& tick, Body& enemy) {
    if (enemy.is_helpless()) return;
    if ((tick.state.time.count() + enemy.tag) % thinks_every == 0) {
        enemy.mind.waypoint =
            next_turn(tick.room(), enemy.at, goal_of(tick, enemy), tick.radius(enemy));
    }
    enemy.wish = limited((enemy.mind.waypoint - enemy.at) / near_enough, 1);

    const bool is_running = enemy.mind.withdrawn > no_ticks && length_squared(enemy.wish) > 0.9F;
    const float wanted = angle_of(is_running ? enemy.wish : tick.her().at - enemy.at);
    const float most = (enemy.temper == Temper::turtling ? turtle_turning : turning) * tick_seconds;
    enemy.facing =
        turn_between(0, enemy.facing + std::clamp(turn_between(enemy.facing, wanted), -most, most));
}

} // namespace gloam::possess
