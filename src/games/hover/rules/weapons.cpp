#include "games/hover/rules/tick.hpp"

namespace gloam::hover {
namespace {

float now_in(const Tick& tick) { return static_cast<float>(tick.state.time.count()); }

// How far from its middle a craft's spikes reach, or 0 while they are in.
float spike_reach(const Tick& tick, const Craft& craft) {
    const Rules& rules = tick.setup.rules;
    const float out = craft.spikes_out(now_in(tick), rules.spikes);
    return out > 0 ? rules.craft.radius + out * rules.spikes.length : 0;
}

// The part of a tick after which two things come within `reach`, if they do. `gap` is from one to
// the other at its start, and `closing` is what the tick takes off that.
std::optional<float> meeting(Vec2 gap, Vec2 closing, float reach) {
    const float beyond = length_squared(gap) - squared(reach);
    if (beyond <= 0) return 0;
    const float toward = glm::dot(gap, closing);
    const float discriminant = squared(toward) - length_squared(closing) * beyond;
    if (toward <= 0 || discriminant < 0) return std::nullopt;
    const float part = (toward - std::sqrt(discriminant)) / length_squared(closing);
    return part <= 1 ? std::optional(part) : std::nullopt;
}

// A rocket's way through this tick, up to the first thing in it.
struct Flight {
    Vec2 from{};
    Vec2 stride{};
    float part = 1;
    bool is_stopped = false;
    std::optional<Seat> craft{};

    void stop_at(std::optional<float> meets, std::optional<Seat> on = {}) {
        if (!meets || *meets > part) return;
        part = *meets;
        is_stopped = true;
        craft = on;
    }
    [[nodiscard]] Vec2 end() const { return from + stride * part; }
};

Flight flight_of(const Tick& tick, const Rocket& rocket) {
    const Rules& rules = tick.setup.rules;
    const Arena& arena = tick.setup.arena;
    Flight flight{rocket.at(now_in(tick) - 1, rules.rocket),
                  heading(rocket.angle) * rules.rocket.speed * tick_seconds};
    if (!Rect{{}, arena.size}.contains(flight.end())) flight.stop_at(1);
    const float clear = arena.obstacles.clear_part(flight.from, flight.end(), no_gates);
    if (clear < 1) flight.stop_at(clear);
    for (const Craft& craft : tick.state.craft) {
        if (craft.has_left || craft.seat == rocket.owner) continue;
        const Vec2 moved = craft.motion.velocity * tick_seconds;
        const float size = std::max(rules.craft.radius, spike_reach(tick, craft));
        const auto meets = meeting(craft.motion.at - moved - flight.from, flight.stride - moved,
                                   size + rules.rocket.radius);
        if (!meets) continue;
        if (arena.obstacles.is_clear(flight.from, craft.motion.at, no_gates)) {
            flight.stop_at(meets, craft.seat);
        }
    }
    return flight;
}

void meet_each_other(std::span<Flight> flights, const RocketRules& rules) {
    for (std::size_t i = 0; i < flights.size(); ++i) {
        for (Flight& other : flights.first(i)) {
            Flight& one = flights[i];
            const auto meets =
                meeting(other.from - one.from, one.stride - other.stride, 2 * rules.radius);
            if (!meets || *meets > std::min(one.part, other.part)) continue;
            one.stop_at(meets);
            other.stop_at(meets);
        }
    }
}

// What is left of a rocket after its flight.
std::optional<Rocket> land(Tick& tick, const Rocket& rocket, const Flight& flight) {
    if (!flight.is_stopped) return rocket;
    if (flight.craft && spike_reach(tick, tick.state.craft[*flight.craft]) > 0) {
        tick.events.emplace_back(Deed{Deed::Kind::turned_back, *flight.craft, flight.end()});
        return Rocket{*flight.craft, flight.end(), turn_between(0, rocket.angle + pi),
                      tick.state.time};
    }
    tick.events.emplace_back(Deed{Deed::Kind::burst, rocket.owner, flight.end()});
    if (flight.craft) {
        tick.strikes.push_back({rocket.owner, *flight.craft, Weapon::rocket,
                                heading(rocket.angle) * tick.setup.rules.rocket.push});
    }
    return std::nullopt;
}

} // namespace

void fly_rockets(Tick& tick) {
    const std::vector<Rocket> rockets = std::exchange(tick.state.rockets, {});
    std::vector<Flight> flights;
    flights.reserve(rockets.size());
    for (const Rocket& rocket : rockets) flights.push_back(flight_of(tick, rocket));
    meet_each_other(flights, tick.setup.rules.rocket);
    for (std::size_t i = 0; i < rockets.size(); ++i) {
        if (const auto left = land(tick, rockets[i], flights[i]))
            tick.state.rockets.push_back(*left);
    }
}

void jab_with_spikes(Tick& tick) {
    const Rules& rules = tick.setup.rules;
    for (const Craft& craft : tick.state.craft) {
        const float reach = spike_reach(tick, craft);
        if (craft.has_left || reach == 0) continue;
        const Vec2 at = craft.motion.at;
        for (const Craft& other : tick.state.craft) {
            if (other.has_left || other.seat == craft.seat) continue;
            if (!within(at, other.motion.at, reach + rules.craft.radius)) continue;
            if (!tick.setup.arena.obstacles.is_clear(at, other.motion.at, no_gates)) continue;
            const Vec2 away = unit_or(other.motion.at - at, heading(craft.motion.facing));
            tick.strikes.push_back(
                {craft.seat, other.seat, Weapon::spikes, away * rules.spikes.push});
        }
    }
}

} // namespace gloam::hover
