#include "games/possess/screen/actor.hpp"

#include "stage/camera.hpp"

namespace gloam::possess {
namespace {

// The motions that any body may need, looked up once.
struct Repertoire {
    const Motions& all = Troupe::shipped().motions();
    const Motion& worn = all["worn"];
    const Motion& worn_walk = all["worn_walk"];
    const Motion& failing = all["failing"];
    const Motion& failing_walk = all["failing_walk"];
    const Motion& twitch = all["twitch"];
    const Motion& recoil = all["recoil"];
    const Motion& daze = all["daze"];
    const Motion& slump = all["slump"];
    const Motion& writhe = all["writhe"];
    const Motion& shield = all["shield"];
    const Motion& reach_out = all["reach_out"];
    const Motion& backhand = all["backhand_strike"];
    const Motion& die = all["die"];
};

const Repertoire& repertoire() {
    static const Repertoire motions;
    return motions;
}

void act_out(Pose& pose, const Doing& doing, float progress, float clock) {
    const Troupe::Act& act = Troupe::shipped().act(doing.move);
    const bool is_backhand = doing.move == Move::knife && doing.strike % 2 == 1;
    const Motion& strike = is_backhand ? repertoire().backhand : *act.strike;
    switch (doing.beat) {
    case Beat::wind_up:
        // The pose comes early, so that it can be read, and then trembles with the strain.
        act.wind_up->play(pose, progress, smooth(0, 0.55F, progress));
        pose[whole_figure].aside +=
            std::sin(clock * 70) * (smooth(0.6F, 1, progress) + doing.charge);
        break;
    case Beat::strike: strike.play(pose, progress); break;
    case Beat::recovery: strike.play(pose, 1, smooth(1, 0.25F, progress)); break;
    }
}

} // namespace

Pose standing_pose(Kind kind, Decay decay, float time) {
    constexpr float breath = 2.2F; // seconds, as are these
    constexpr float between_twitches = 1.7F;
    constexpr float twitch = 0.25F;
    Pose pose{};
    Troupe::shipped().gaits(kind).idle->loop(pose, time / breath);
    // A boss loses its armour, but not its bearing.
    if (is_boss(kind)) return pose;
    if (decay == Decay::worn) repertoire().worn.loop(pose, time / breath);
    if (decay == Decay::failing) {
        repertoire().failing.loop(pose, 2 * time / breath);
        repertoire().twitch.play(pose, std::fmod(time, between_twitches) / twitch);
    }
    return pose;
}

// Each starts at its own point in its breathing, or a crowd would move as one.
Actor::Actor(const Figure& figure)
    : now(figure), before(figure), clock(10 * speckle({figure.tag, 1})),
      shown_health(figure.pool.part()), trail(figure.at) {}

void Actor::follow(const Figure& figure) {
    constexpr float longest_step = 1.5F;
    before = std::exchange(now, figure);
    present = true;
    if (!within(before.at, now.at, longest_step)) trail = before.at = now.at;
}

void Actor::begin(std::string_view motion, Seconds length) {
    flourish = {&Troupe::shipped().motions()[motion], length.count()};
}

void Actor::pass_time(Seconds elapsed) {
    constexpr float full_pace = 2.5F; // tiles a second
    const float time = elapsed.count();
    shown_health = std::max(now.pool.part(), shown_health - 0.6F * time);
    trail = eased(trail, now.at, elapsed, Seconds{0.2F});
    if (dead_for) *dead_for += time;
    if (now.frozen) return;
    const float speed = glm::length(now.velocity);
    const bool backward = glm::dot(now.velocity, heading(now.facing)) < -0.3F * speed;
    clock += time;
    flourish.age += time;
    steps += (backward ? -speed : speed) * time / Troupe::shipped().role(now.kind).stride;
    pace = eased(pace, saturate(speed / full_pace), elapsed, Seconds{0.12F});
    slump = eased(slump, now.slumped ? 1.0F : 0.0F, elapsed, Seconds{0.25F});
    guard = eased(guard, now.shielding ? 1.0F : 0.0F, elapsed, Seconds{0.12F});
}

Pose Actor::pose(float between) const {
    constexpr float falling = 0.4F; // seconds
    const Repertoire& motions = repertoire();
    if (dead_for) {
        Pose pose{};
        motions.die.play(pose, *dead_for / falling);
        return pose;
    }
    Pose pose = standing_pose(now.kind, now.decay, clock);
    Troupe::shipped().gaits(now.kind).walk->loop(pose, steps, pace);
    if (now.decay != Decay::fresh && !is_boss(now.kind))
        (now.decay == Decay::worn ? motions.worn_walk : motions.failing_walk)
            .loop(pose, steps, pace);
    if (const auto& doing = now.doing) {
        const bool goes_on = before.doing && before.doing->beat == doing->beat &&
                             before.doing->progress <= doing->progress;
        act_out(pose, *doing,
                glm::mix(goes_on ? before.doing->progress : 0, doing->progress, between), clock);
    }
    if (now.stunned && !now.slumped) motions.daze.loop(pose, clock * 1.4F);
    if (now.gripped) motions.writhe.loop(pose, clock * 9);
    motions.slump.play(pose, 0, slump);
    motions.shield.play(pose, 0, guard);
    motions.reach_out.play(pose, 0, smooth(0, 0.3F, reaching));
    motions.recoil.play(pose, 0, now.flash * (is_boss(now.kind) ? 0.2F : 1));
    if (flourish.motion != nullptr && flourish.age < flourish.length)
        flourish.motion->play(pose, flourish.age / flourish.length);
    return pose;
}

Posed Actor::posed(float between) const {
    const Troupe& troupe = Troupe::shipped();
    const Vec2 lift{0, glm::mix(before.height, now.height, between)};
    const float facing = before.facing + turn_between(before.facing, now.facing) * between;
    return troupe.puppet(now.kind).posed(
        pose(between),
        {.at = place(between) - lift, .facing = facing, .size = troupe.role(now.kind).size});
}

} // namespace gloam::possess
