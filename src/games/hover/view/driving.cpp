#include "games/hover/view/driving.hpp"

namespace gloam::hover {
namespace {

// The hull rocks on its cushion as a damped spring.
constexpr float cushion_stiffness = 90;
constexpr float cushion_damping = 9;
constexpr float rocking =
    4.1F; // radians a second, for each tile a second gained sideways at the top

void tell(Events& events, Deed::Kind kind, const Craft& craft) {
    events.emplace_back(Deed{kind, craft.seat, craft.motion.at});
}

// Only a fresh attack ends immunity. Were a trail that is still held to end it, one flame could hit
// its layer in every tick.
void attack(Craft& craft, Deed::Kind kind, Ticks now, Events& events) {
    craft.immunity.until = std::min(craft.immunity.until, now);
    tell(events, kind, craft);
}

void work_spikes(Craft& craft, bool pressed, Ticks now, const SpikeRules& rules, Events& events) {
    if (now == craft.spikes.until) {
        craft.spikes_cooldown = Spell::starting(now, rules.cooldown.at(craft.streak));
    }
    if (now == craft.spikes.until - ticks(rules.slide)) tell(events, Deed::Kind::spikes_in, craft);
    if (!pressed || craft.spikes.is_on(now) || craft.spikes_cooldown.is_on(now)) return;
    craft.spikes = Spell::starting(now, rules.lasts + rules.slide);
    attack(craft, Deed::Kind::spikes_out, now, events);
}

// The tank refills only while the button is up, and a trail needs enough for a flame to begin.
void work_flame(Craft& craft, bool held, Ticks now, const FlameRules& rules, Events& events) {
    constexpr Seconds tick{tick_seconds};
    const Seconds needed = craft.is_flaming ? tick : std::min(rules.every, rules.fuel);
    const bool flames = held && craft.fuel > needed - tick / 2;
    if (flames && !craft.is_flaming) attack(craft, Deed::Kind::flame_lit, now, events);
    craft.is_flaming = flames;
    if (flames) craft.fuel = std::max(craft.fuel - tick, Seconds());
    if (!held) craft.fuel = std::min(craft.fuel + tick * rules.refill, rules.fuel);
}

float safe_lever(float value) { return std::isfinite(value) ? std::clamp(value, -1.0F, 1.0F) : 0; }

// Drag is whatever balances full thrust at top speed. Grip swings the velocity toward the line of
// the nose and keeps its size, so that a drift carries speed through a bend. Strafing lets go of
// it.
Vec2 driven_velocity(const Craft& craft, Ticks now, const Setup& setup) {
    const Rules& rules = setup.rules;
    const SurfaceRules& ground =
        rules.surfaces[setup.arena.ground.nearest(cell_of(craft.motion.at))];
    const Vec2 nose = heading(craft.motion.facing);
    float thrust = rules.craft.thrust * ground.speed;
    if (craft.boost.is_on(now)) thrust *= rules.boost.speed;
    if (craft.flip.is_on(now)) thrust *= rules.lean.flipped_thrust;
    const Vec2 jets =
        craft.push * Vec2(craft.push.x < 0 ? rules.craft.reverse : 1, rules.craft.strafe);
    const float drag = rules.craft.thrust / rules.craft.top_speed;

    Vec2 velocity = craft.motion.velocity;
    const float grip = rules.craft.grip * ground.grip * (1 - std::abs(craft.push.y));
    const Vec2 along = nose * glm::dot(velocity, nose);
    velocity = unit_or(glm::mix(velocity, along, saturate(grip * tick_seconds)), nose) *
               glm::length(velocity);
    return velocity + (rotated(jets, nose) * thrust - velocity * drag) * tick_seconds;
}

// A dash sets off at its own speed and is then the physics' affair, so that it rebounds from a
// wall. It ends at no more than top speed.
Vec2 next_velocity(const Craft& craft, Ticks now, const Setup& setup) {
    const Rules& rules = setup.rules;
    if (craft.dash.is_on(now)) {
        return now == craft.dash.from ? heading(craft.dash_angle) * rules.dash.speed
                                      : craft.motion.velocity;
    }
    if (now != craft.dash.until) return driven_velocity(craft, now, setup);
    const float boost = craft.boost.is_on(now) ? rules.boost.speed : 1;
    return limited(craft.motion.velocity, rules.craft.top_speed * boost);
}

void rock(Craft& craft, Ticks now, const LeanRules& rules, Events& events) {
    Motion& motion = craft.motion;
    if (craft.flip.is_on(now)) {
        const auto left = static_cast<float>((craft.flip.until - now).count());
        motion.lean += (std::copysign(full_turn, motion.lean) - motion.lean) / left;
        motion.lean_speed = 0;
        return;
    }
    if (now == craft.flip.until) motion.lean = motion.lean_speed = 0;
    motion.lean_speed -=
        (cushion_stiffness * motion.lean + cushion_damping * motion.lean_speed) * tick_seconds;
    motion.lean += motion.lean_speed * tick_seconds;
    if (std::abs(motion.lean) < rules.tips_at.radians()) return;
    motion.lean = std::copysign(rules.tips_at.radians(), motion.lean);
    craft.flip = Spell::starting(now, rules.righting);
    tell(events, Deed::Kind::flipped, craft);
}

} // namespace

void use_abilities(Craft& craft, const Input& input, Ticks now, const Rules& rules,
                   Events& events) {
    if (input.rocket && !craft.rocket_cooldown.is_on(now)) {
        craft.rocket_cooldown = Spell::starting(now, rules.rocket.cooldown.at(craft.streak));
        attack(craft, Deed::Kind::fired, now, events);
    }
    work_spikes(craft, input.spikes, now, rules.spikes, events);
    work_flame(craft, input.flame, now, rules.flame, events);
    if (input.dash && !craft.dash_cooldown.is_on(now)) {
        craft.dash = Spell::starting(now, rules.dash.lasts);
        craft.dash_angle =
            turn_between(0, craft.motion.facing + static_cast<float>(*input.dash) * pi / 2);
        craft.dash_cooldown = Spell::starting(now, rules.dash.cooldown.at(craft.streak));
        tell(events, Deed::Kind::dashed, craft);
    }
}

void steer(Craft& craft, const Input& input, Ticks now, const Setup& setup, Events& events) {
    const Rules& rules = setup.rules;
    Motion& motion = craft.motion;
    craft.push = limited({safe_lever(input.push.x), safe_lever(input.push.y)}, 1);
    const float wanted_spin = safe_lever(input.turn) * rules.craft.turning.radians();
    motion.spin = glm::mix(motion.spin, wanted_spin, saturate(rules.craft.agility * tick_seconds));

    // Only blows and collisions may flip it, so a dash rocks it no more than hard driving does.
    const Vec2 velocity = next_velocity(craft, now, setup);
    jolt(motion, limited(velocity - motion.velocity, 0.5F), rules.lean);
    motion.velocity = velocity;
    rock(craft, now, rules.lean, events);
}

// The hull is pushed from below, so its top swings the other way.
void jolt(Motion& motion, Vec2 change, const LeanRules& rules) {
    const float sideways = glm::dot(change, right_of(heading(motion.facing)));
    motion.velocity += change;
    motion.lean_speed -= sideways * rocking * rules.centre_of_gravity;
}

Rocket rocket_from(const Craft& craft, Ticks now) {
    return {craft.seat, craft.motion.at, craft.motion.facing, now - one_tick};
}

std::optional<Flame> flame_from(const Craft& craft, Ticks now, const Rules& rules) {
    if (!craft.is_flaming || now % ticks(rules.flame.every) != no_ticks) return std::nullopt;
    const Motion& motion = craft.motion;
    return Flame{craft.seat, motion.at - heading(motion.facing) * rules.craft.radius, now};
}

void drive_one(Craft& craft, const Input& input, Ticks now, const Setup& setup,
               std::vector<Rocket>& rockets, Shared<std::vector<Flame>>& flames, Events& events) {
    if (craft.has_left) return;
    use_abilities(craft, input, now, setup.rules, events);
    if (craft.rocket_cooldown.from == now) rockets.push_back(rocket_from(craft, now));
    if (const auto flame = flame_from(craft, now, setup.rules)) flames.edit().push_back(*flame);
    steer(craft, input, now, setup, events);
}

void put_out_old_flames(Shared<std::vector<Flame>>& flames, Ticks now, const FlameRules& rules) {
    const auto is_out = [&](const Flame& flame) { return now - flame.since >= ticks(rules.lasts); };
    if (!flames->empty() && is_out(flames->front())) std::erase_if(flames.edit(), is_out);
}

} // namespace gloam::hover
