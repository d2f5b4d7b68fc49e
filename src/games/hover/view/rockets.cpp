#include "games/hover/view/rockets.hpp"

#include <utility>

namespace gloam::hover {
namespace {

// One tick, as rockets have it.
struct Airspace {
    const Setup& setup;
    Ticks now;
    std::span<const Craft> craft;
    Events& events;
    std::vector<RocketImpact> impacts{};
};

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

Flight flight_of(const Airspace& air, const Rocket& rocket) {
    const Rules& rules = air.setup.rules;
    const Arena& arena = air.setup.arena;
    Flight flight{rocket.at(static_cast<float>(air.now.count() - 1), rules.rocket),
                  heading(rocket.angle) * rules.rocket.speed * tick_seconds};
    if (!Rect{{}, arena.size}.contains(flight.end())) flight.stop_at(1);
    const float clear = arena.obstacles.clear_part(flight.from, flight.end(), no_gates);
    if (clear < 1) flight.stop_at(clear);
    for (const Craft& craft : air.craft) {
        if (craft.has_left || craft.seat == rocket.owner) continue;
        const Vec2 moved = craft.motion.velocity * tick_seconds;
        const float size = std::max(rules.craft.radius, reach_of_spikes(craft, air.now, rules));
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

// Between its owner's spikes and another's, a rocket would be turned back in every tick.
bool is_wedged(const Airspace& air, const Rocket& rocket, Vec2 at) {
    const RocketRules& rules = air.setup.rules.rocket;
    const Craft& owner = air.craft[rocket.owner];
    const float reach = reach_of_spikes(owner, air.now, air.setup.rules);
    return reach > 0 &&
           within(at, owner.motion.at, reach + rules.radius + rules.speed * tick_seconds);
}

// What is left of a rocket after its flight.
std::optional<Rocket> land(Airspace& air, const Rocket& rocket, const Flight& flight) {
    if (!flight.is_stopped) return rocket;
    const bool meets_spikes =
        flight.craft && reach_of_spikes(air.craft[*flight.craft], air.now, air.setup.rules) > 0;
    if (meets_spikes && !is_wedged(air, rocket, flight.end())) {
        air.events.emplace_back(Deed{Deed::Kind::turned_back, *flight.craft, flight.end()});
        return Rocket{*flight.craft, flight.end(), turn_between(0, rocket.angle + pi), air.now};
    }
    air.events.emplace_back(Deed{Deed::Kind::burst, rocket.owner, flight.end()});
    if (flight.craft && !meets_spikes) {
        air.impacts.push_back(
            {rocket.owner, *flight.craft, heading(rocket.angle) * air.setup.rules.rocket.push});
    }
    return std::nullopt;
}

} // namespace

float reach_of_spikes(const Craft& craft, Ticks now, const Rules& rules) {
    const float out = craft.spikes_out(static_cast<float>(now.count()), rules.spikes);
    return out > 0 ? rules.craft.radius + out * rules.spikes.length : 0;
}

std::vector<RocketImpact> move_rockets(const Setup& setup, Ticks now, std::span<const Craft> craft,
                                       std::vector<Rocket>& rockets, Events& events) {
    Airspace air{setup, now, craft, events};
    const std::vector<Rocket> flying = std::exchange(rockets, {});
    std::vector<Flight> flights;
    flights.reserve(flying.size());
    for (const Rocket& rocket : flying) flights.push_back(flight_of(air, rocket));
    meet_each_other(flights, setup.rules.rocket);
    for (std::size_t i = 0; i < flying.size(); ++i) {
        if (const auto left = land(air, flying[i], flights[i])) rockets.push_back(*left);
    }
    return std::move(air.impacts);
}

} // namespace gloam::hover
