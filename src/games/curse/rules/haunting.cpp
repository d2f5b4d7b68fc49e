// False footsteps. They are made by a walker whom nobody can see or touch, who goes by the same
// routines as a witch, so that nothing in their pace, path or sound gives her away.

#include "games/curse/rules/tick.hpp"
#include "games/curse/view/sight.hpp"
#include "games/curse/view/soul.hpp"

namespace gloam::curse {
namespace {

constexpr float nearest_approach = 1.5F; // any closer, and a real walker would have struck

Ticks haunting_time(Seconds usual, Random& random) {
    constexpr float spread = 0.5F;
    return std::max(one_tick, ticks(usual * (1 + random.spread(spread))));
}

// Whether a witch could have come to stand there, and could walk on to `ahead`.
bool is_a_way(const Tick& tick, Vec2 at, Vec2 ahead) {
    constexpr float beside = 0.5F;
    const Land& land = tick.land;
    const auto is_joined = [&](Vec2 place) { return land.obstacles.is_clear(at, place, {}); };
    const Rect map{{}, land.size};
    return map.contains(at) && map.contains(ahead) &&
           land.walkways.nearest(at, beside, is_joined) &&
           land.obstacles.has_room(at, ahead, tick.rules.body.radius, {});
}

// She sets out from within earshot, on a clear course that passes close by. Often there is none
// from the place that is tried, and another is tried on the next tick.
std::optional<FalseWalker> false_walker(const Tick& tick, const Witch& witch, const Eye& eye,
                                        Random& random) {
    constexpr float passes_within = 5;
    constexpr float clear_start = 3;
    constexpr float sharpest_veer = 0.4F;
    const Rules& rules = tick.rules;
    const Gait gait = random.chance(rules.soul.haunts_running) ? Gait::run : Gait::walk;
    const float distance = rules.gait(gait).noise * random.between(0.6F, 1);
    const Vec2 at = witch.body.at + random.direction() * distance;
    const Vec2 way = unit_or(witch.body.at + random.in_disc(passes_within) - at, {1, 0});
    const Vec2 ahead = at + way * clear_start;
    if (!is_a_way(tick, at, ahead) || eye.sees(at) || eye.sees(ahead)) return std::nullopt;
    return FalseWalker{.body = {.at = at, .facing = angle_of(way)},
                       .gait = gait,
                       .veer = random.spread(sharpest_veer),
                       .stride = random.unit() * rules.gait(gait).stride,
                       .left = haunting_time(rules.soul.haunts_for, random)};
}

// Whether she walks on. She is gone as soon as the place where she stands is looked at.
bool walk_falsely(Tick& tick, FalseWalker& walker, const Witch& witch, const Eye& eye) {
    Body& body = walker.body;
    const float way = body.facing + walker.veer * tick_seconds;
    move_body(body, {.move = heading(way), .facing = way, .gait = walker.gait}, tick.footing());
    if (eye.sees(body.at) || within(body.at, witch.body.at, nearest_approach)) return false;
    if (ends_a_stride(walker.stride, body, tick.rules)) {
        Noise step =
            tick.ground_noise(Noise::Kind::step, body.at, tick.rules.gait(body.gait).noise);
        step.only_for = witch.seat;
        tick.events.emplace_back(step);
    }
    return body.is_moving() && !count_down(walker.left);
}

} // namespace

void prepare_hauntings(const Rules& rules, State& state) {
    if (!rules.soul.enabled) return;
    for (Witch& witch : state.witches) {
        Haunting& haunting = witch.haunting;
        haunting.random = Random(state.random.next());
        haunting.lull = haunting_time(rules.soul.haunts_every, haunting.random);
    }
}

void haunt_witches(Tick& tick) {
    const SoulRules& soul = tick.rules.soul;
    for (Witch& witch : tick.state.witches) {
        auto& [random, lull, walker] = witch.haunting;
        if (!is_below(soul.haunted, witch, tick.rules)) {
            walker.reset();
            continue;
        }
        const Eye eye(tick.setup, tick.state.terrain.open, witch);
        if (walker) {
            if (!walk_falsely(tick, *walker, witch, eye)) walker.reset();
        } else if (lull > no_ticks) {
            --lull;
        } else {
            walker = false_walker(tick, witch, eye, random);
            if (walker) lull = haunting_time(soul.haunts_every, random);
        }
    }
}

} // namespace gloam::curse
