#include "games/hover/screen/effects.hpp"

#include "games/hover/screen/arena_light.hpp"

namespace gloam::hover {

Effects::Effects(const Setup& setup)
    : setup_(&setup), particles_("hover/particles.toml"), marks_(particles_),
      shaking_(setup.seats.size()) {}

void Effects::take(const View& view) {
    constexpr Seconds tick{tick_seconds};
    constexpr float embers_a_flame = 0.5F; // each second
    for (const Event& event : view.events) {
        std::visit([&](const auto& one) { this->show(view, one); }, event);
    }
    if (view.outcome) return;
    for (const Craft& craft : view.craft) {
        if (!craft.has_left) churn_floor(view, craft);
    }
    for (const Rocket& rocket : view.rockets) {
        particles_.burst("rocket_smoke", {rocket.at(view.now() - 2, setup_->rules.rocket)});
    }
    for (const Flame& flame : *view.flames) {
        particles_.stream("ember", embers_a_flame, tick,
                          {.at = flame.at, .colour = colour_of(*setup_, flame.owner)});
    }
}

void Effects::advance(Seconds elapsed) {
    constexpr Seconds settling{0.35F};
    particles_.advance(elapsed);
    marks_.advance(elapsed);
    for (FloatingPoints& points : points_) points.age += elapsed;
    std::erase_if(points_, [](const auto& points) { return points.age > FloatingPoints::lasts; });
    for (float& tiles : shaking_) tiles = eased(tiles, 0.0F, elapsed, settling);
}

// A deed bursts as the particles of its own name, if there are any.
void Effects::show(const View& view, const Deed& deed) {
    constexpr float hard_knock = 8; // tiles a second
    const Craft& craft = view.craft.at(deed.craft);
    Burst burst{deed.at, craft.motion.facing, colour_of(*setup_, deed.craft)};
    if (deed.kind == Deed::Kind::fired) burst.at += heading(burst.direction) * 0.9F;
    if (deed.kind == Deed::Kind::dashed) burst.direction = craft.dash_angle + pi;
    if (deed.strength > 0) burst.direction = angle_of(craft.motion.at - deed.at);
    const std::string_view name = names_of(deed.kind).at(static_cast<std::size_t>(deed.kind));
    if (particles_.has(name)) particles_.burst(name, burst);
    if (deed.kind == Deed::Kind::burst) marks_.burst("scorch", burst);
    if (deed.strength < hard_knock) return;
    particles_.burst("hard_knock", burst);
    shake(deed.craft, 0.09F);
}

void Effects::show(const View& view, const Hit& hit) {
    const Vec2 victim = view.craft.at(hit.target).motion.at;
    particles_.burst("hit", {.at = victim, .colour = colour_of(*setup_, hit.target)});
    if (hit.boosted) particles_.burst("boosted", {view.craft.at(hit.by).motion.at});
    points_.push_back({hit.by, hit.gained});
    if (hit.lost > 0) points_.push_back({hit.target, -hit.lost});
    shake(hit.by, 0.12F);
    shake(hit.target, 0.35F);
}

// A surface may have a spray and a mark, named after it. Any other is marked only by a skid.
void Effects::churn_floor(const View& view, const Craft& craft) {
    constexpr Seconds tick{tick_seconds};
    constexpr float slowest = 3;  // tiles a second
    constexpr float skidding = 6; // sideways
    const Motion& motion = craft.motion;
    const float speed = glm::length(motion.velocity);
    if (speed < slowest || craft.flip.is_on(view.time)) return;
    const std::string& surface =
        setup_->rules.surfaces.name(setup_->arena.ground.nearest(cell_of(motion.at)));
    // It is a tick behind, so that nothing shows ahead of a craft that is drawn between two.
    const Burst behind{motion.at - motion.velocity * tick_seconds, angle_of(-motion.velocity),
                       colour_of(*setup_, craft.seat)};
    if (const std::string spray = surface + "_spray"; particles_.has(spray))
        particles_.stream(spray, 2.5F * speed, tick, behind);
    if (craft.boost.is_on(view.time)) particles_.stream("boost_spark", 2 * speed, tick, behind);
    // Just behind a wall, a mark would be drawn on its top.
    if (wall_on(setup_->arena, cell_of(behind.at + Vec2(0, wall_face_height + 0.4F))) != 0) return;
    if (const std::string mark = surface + "_mark"; marks_.has(mark)) {
        marks_.burst(mark, behind);
    } else if (std::abs(cross(heading(motion.facing), motion.velocity)) > skidding) {
        marks_.burst("skid", behind);
    }
}

void Effects::shake(Seat seat, float tiles) {
    shaking_.at(seat) = std::max(shaking_.at(seat), tiles);
}

} // namespace gloam::hover
