#include "games/curse/bot/eyes.hpp"

namespace gloam::curse::bot {
namespace {

constexpr float usual_aim = 7;
constexpr float aim_speed = 16; // tiles a second
constexpr float at_leisure = 0.5F;
constexpr Seconds one_look{1.4F};
constexpr Degrees walking_sweep{70};
constexpr Degrees standing_sweep{170};
constexpr Degrees over_the_shoulder{140};

} // namespace

void Eyes::look(std::optional<Vec2> watch, const Situation& now, Input& input) {
    if (!watch) {
        turn_to(wandering_gaze(now, input.move), at_leisure, usual_aim, now, input);
        return;
    }
    // The bearing of something underfoot swings wildly, so she doesn't follow it.
    const bool underfoot = now.is_near(*watch, now.rules.body.radius);
    bearing_ = underfoot ? now.self.body.facing : angle_of(*watch - now.here());
    aside_ = 0;
    turn_to(*bearing_, 1, usual_aim, now, input);
}

void Eyes::aim_at(Vec2 mark, const Situation& now, Input& input) {
    turn_to(angle_of(mark - now.here()), 1, glm::distance(mark, now.here()), now, input);
}

// She looks to one side and then the other, and now and then behind her.
float Eyes::wandering_gaze(const Situation& now, Vec2 move) {
    const bool walking = move != Vec2(0);
    if (!bearing_) {
        bearing_ = now.self.body.facing;
        next_look_ = now.time + now.roughly(one_look);
        next_glance_back_ = now.time + now.roughly(now.skill.glance_every);
    }
    if (walking) bearing_ = angle_of(move);
    if (now.time >= next_look_) {
        const float side = aside_ > 0 ? -1 : 1;
        const bool was_behind = std::abs(aside_) > standing_sweep.half_radians();
        const float sweep = (walking ? walking_sweep : standing_sweep).half_radians();
        if (was_behind) {
            aside_ = -side * sweep * now.random.unit();
        } else if (now.time >= next_glance_back_) {
            aside_ = -side * over_the_shoulder.radians();
            next_glance_back_ = now.time + now.roughly(now.skill.glance_every);
        } else {
            aside_ = side * sweep * now.random.unit();
        }
        next_look_ = now.time + now.roughly(one_look);
    }
    return *bearing_ + aside_;
}

// Like a hand on a mouse, a turn gathers speed and slows as it arrives.
void Eyes::turn_to(float angle, float haste, float distance, const Situation& now, Input& input) {
    constexpr float keenness = 16; // radians a second, for each radian still to go
    constexpr Seconds to_full_speed{0.08F};
    const Body& body = now.self.body;
    const float fastest = now.skill.turning.radians() * haste;
    const float wanted =
        std::clamp(turn_between(body.facing, angle) * keenness * haste, -fastest, fastest);
    const float gain = now.skill.turning.radians() * tick_seconds / to_full_speed.count();
    turning_ = body.is_swinging() ? 0 : approach(turning_, wanted, gain);
    input.facing = body.facing + turning_ * tick_seconds;
    input.aim = approach(body.aim, distance, aim_speed * tick_seconds);
}

} // namespace gloam::curse::bot
