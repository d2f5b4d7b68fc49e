#include "games/curse/view/body.hpp"

namespace gloam::curse {
namespace {

Vec2 slid(const Footing& footing, Vec2 from, Vec2 step) {
    return slide(from, step, footing.setup.rules.body.radius,
                 [&](Vec2 point) { return footing.nearest(point); });
}

void turn_body(Body& body, const Input& input, const Rules& rules) {
    if (input.facing && std::isfinite(*input.facing)) body.facing = turn_between(0, *input.facing);
    if (std::isfinite(input.aim)) body.aim = std::clamp(input.aim, 0.0F, rules.hands.throw_range);
}

// A push goes straight, and ends at the first thing that turns it aside.
void be_pushed(Body& body, const Footing& footing) {
    const Vec2 goal = body.at + body.push;
    body.at = slid(footing, body.at, body.push);
    --body.pushed;
    if (!within(body.at, goal, glm::length(body.push) / 2)) body.pushed = no_ticks;
}

void walk_body(Body& body, const Input& input, const Footing& footing) {
    const Rules& rules = footing.setup.rules;
    const SurfaceRules& surface = rules.surfaces[footing.surface_at(body.at)];
    const Vec2 wish = wished_move(input);
    const float run_cost = rules.run_cost() * tick_seconds;
    const bool can_run = wish != Vec2(0) && surface.can_run && body.stamina >= run_cost;
    body.gait = input.gait == Gait::run && !can_run ? Gait::walk : input.gait;
    if (body.is_swinging()) body.gait = Gait::walk;
    if (wish == Vec2(0)) return;

    const float slowing = surface.speed * (body.is_stunned() ? rules.hands.stunned_speed : 1);
    const Vec2 step = wish * (rules.gait(body.gait).speed * slowing * tick_seconds);
    const Vec2 goal = slid(footing, body.at, step);
    // Leaning on a wall is standing still, however the rounding falls.
    if (within(goal, body.at, glm::length(step) / 100)) return;
    body.at = goal;
    if (body.gait == Gait::run) body.stamina -= run_cost;
}

} // namespace

Surface Footing::surface_at(Vec2 point) const {
    Surface surface = setup.land.ground.nearest(cell_of(point));
    for (const Patch& patch : terrain.patches) {
        if (within(patch.at, point, patch.radius) &&
            setup.land.room_at(patch.at) == setup.land.room_at(point)) {
            surface = patch.surface;
        }
    }
    return surface;
}

Gap Footing::nearest(Vec2 point) const {
    Gap best = setup.land.obstacles.nearest(point, terrain.open);
    for (const Cage& cage : terrain.cages) {
        const Gap gap = cage.gap_to(point);
        if (gap.distance < best.distance) best = gap;
    }
    return best;
}

bool Footing::has_room(Vec2 point) const {
    return nearest(point).distance >= setup.rules.body.radius - touch_tolerance;
}

Vec2 Footing::standing_place(Vec2 point) const {
    constexpr float close_by = 4;
    const Land& land = setup.land;
    const auto roomy = [&](Vec2 place) { return has_room(place); };
    const auto same_side = [&](Vec2 place) {
        return roomy(place) && land.obstacles.is_clear(point, place, terrain.open);
    };
    if (const auto place = land.walkways.nearest(point, close_by, same_side)) {
        const float radius = setup.rules.body.radius;
        const bool can_walk_on = land.obstacles.has_room(point, *place, radius, terrain.open);
        return has_room(point) && can_walk_on ? point : *place;
    }
    return land.walkways.nearest(point, 2 * largest_map_side, roomy).value_or(point);
}

void move_body(Body& body, const Input& input, const Footing& footing) {
    const Vec2 from = body.at;
    if (!body.is_swinging()) turn_body(body, input, footing.setup.rules);
    if (body.pushed > no_ticks) {
        be_pushed(body, footing);
    } else if (body.can_walk(footing.setup.rules)) {
        walk_body(body, input, footing);
    }
    body.velocity = (body.at - from) / tick_seconds;
}

} // namespace gloam::curse
