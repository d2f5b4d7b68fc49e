#pragma once

#include "games/hover/view/input.hpp"
#include "games/hover/view/rules.hpp"

namespace gloam::hover {

// A stretch of the round. Its ends stand still, so it costs nothing to send again.
struct Spell {
    Ticks from{};
    Ticks until{};

    static Spell starting(Ticks now, Seconds length) { return {now, now + ticks(length)}; }

    [[nodiscard]] bool is_on(Ticks now) const { return now < until; }

    // From 0 at its start to 1 at its end and after. `now` is in ticks.
    [[nodiscard]] float part_gone(float now) const {
        if (until <= from) return 1;
        return saturate((now - static_cast<float>(from.count())) /
                        static_cast<float>((until - from).count()));
    }

    bool operator==(const Spell&) const = default;
    static void fields(auto& self, auto& field) {
        field("from", self.from, steps::time);
        field("until", self.until, steps::time);
    }
};

// All that the physics needs of a craft, since a Box2D world can't be copied.
struct Motion {
    Vec2 at{};
    Vec2 velocity{};
    float facing = 0;
    float spin = 0; // radians a second
    float lean = 0; // radians, to its right; in a flip it goes the whole way round
    float lean_speed = 0;

    bool operator==(const Motion&) const = default;
    static void fields(auto& self, auto& field) {
        field("at", self.at, steps::place);
        field("velocity", self.velocity, steps::speed);
        field("facing", self.facing, steps::angle);
        field("spin", self.spin, steps::spin);
        field("lean", self.lean, steps::roll);
        field("lean_speed", self.lean_speed, steps::spin);
    }
};

// What the awards are given for.
struct Record {
    int boosts = 0;
    int best_streak = 0;
    int rocket_hits = 0;
    int flame_hits = 0;
    int spike_hits = 0;
    int hits_taken = 0;
    int hits_on_bots = 0;
    int hits_on_people = 0;

    bool operator==(const Record&) const = default;
    static void fields(auto& self, auto& field) {
        field("boosts", self.boosts, steps::count);
        field("best_streak", self.best_streak, steps::count);
        field("rocket_hits", self.rocket_hits, steps::count);
        field("flame_hits", self.flame_hits, steps::count);
        field("spike_hits", self.spike_hits, steps::count);
        field("hits_taken", self.hits_taken, steps::count);
        field("hits_on_bots", self.hits_on_bots, steps::count);
        field("hits_on_people", self.hits_on_people, steps::count);
    }
};

struct Craft {
    Seat seat{};
    bool has_left = false; // it is off the arena, and can't win
    Motion motion{};
    Vec2 push{}; // its last Input's, which its jets show

    int points = 0; // once the round is over, with its awards
    int streak = 0;
    Record record{};

    Spell immunity{};
    Spell boost{};
    Spell flip{};
    Spell dash{};
    float dash_angle = 0;
    Spell spikes{}; // from when they start out until they are back in
    Spell rocket_cooldown{};
    Spell spikes_cooldown{};
    Spell dash_cooldown{};
    Seconds fuel{};
    bool is_flaming = false;

    // How far out they are, from 0 to 1. `now` is in ticks.
    [[nodiscard]] float spikes_out(float now, const SpikeRules& rules) const {
        const float nearer_end = std::min(now - static_cast<float>(spikes.from.count()),
                                          static_cast<float>(spikes.until.count()) - now);
        return saturate(nearer_end * tick_seconds / rules.slide.count());
    }

    bool operator==(const Craft&) const = default;
    static void fields(auto& self, auto& field) {
        field("seat", self.seat);
        field("has_left", self.has_left);
        field("motion", self.motion);
        field("push", self.push, Range{-1, 1, 0.5});
        field("points", self.points, steps::points);
        field("streak", self.streak, steps::count);
        field("record", self.record);
        field("immunity", self.immunity);
        field("boost", self.boost);
        field("flip", self.flip);
        field("dash", self.dash);
        field("dash_angle", self.dash_angle, steps::angle);
        field("spikes", self.spikes);
        field("rocket_cooldown", self.rocket_cooldown);
        field("spikes_cooldown", self.spikes_cooldown);
        field("dash_cooldown", self.dash_cooldown);
        field("fuel", self.fuel, steps::fuel);
        field("is_flaming", self.is_flaming);
    }
};

// It flies straight, so where and when it set out tell where it is.
struct Rocket {
    Seat owner{};
    Vec2 from{};
    float angle = 0;
    Ticks since{};

    // `now` is in ticks.
    [[nodiscard]] Vec2 at(float now, const RocketRules& rules) const {
        const float flown = (now - static_cast<float>(since.count())) * tick_seconds;
        return from + heading(angle) * rules.speed * flown;
    }

    bool operator==(const Rocket&) const = default;
    static void fields(auto& self, auto& field) {
        field("owner", self.owner);
        field("from", self.from, steps::place);
        field("angle", self.angle, Range{-3.2, 3.2, std::numbers::pi / 2048});
        field("since", self.since, steps::time);
    }
};

struct Flame {
    Seat owner{};
    Vec2 at{};
    Ticks since{};

    bool operator==(const Flame&) const = default;
    static void fields(auto& self, auto& field) {
        field("owner", self.owner);
        field("at", self.at, steps::rough_place);
        field("since", self.since, steps::time);
    }
};

} // namespace gloam::hover
