#pragma once

#include "games/possess/view/event.hpp"
#include "games/possess/view/rules.hpp"

namespace gloam::possess {

inline constexpr Range any_place{-2000, 2000};
inline constexpr Range any_velocity{-1000, 1000};
inline constexpr Range any_tag{0, 1e9};

// A move under way.
struct Act {
    Move move = Move::shove;
    Beat beat = Beat::wind_up;
    Ticks elapsed{}; // in that beat
    Ticks length{};  // of that beat
    int strike = 0;
    float charge = 0;
    Vec2 from{};
    Vec2 goal{};
    std::vector<Tag> struck{}; // by this strike, which lands on each only once
    std::optional<Tag> grip{};

    [[nodiscard]] Ticks left() const { return std::max(length - elapsed, no_ticks); }
    [[nodiscard]] float progress() const {
        return saturate(seconds(elapsed) / seconds(std::max(length, one_tick)));
    }

    static void fields(auto& self, auto& field) {
        field("move", self.move);
        field("beat", self.beat);
        field("elapsed", self.elapsed);
        field("length", self.length);
        field("strike", self.strike, Range{0, 32});
        field("charge", self.charge, Range{0, 1});
        field("from", self.from, any_place);
        field("goal", self.goal, any_place);
        field("struck", self.struck, any_tag);
        field("grip", self.grip, any_tag);
    }
};

// What an enemy has in mind.
struct Mind {
    Ticks rest{};               // before it wants another turn
    Ticks waited{};             // for one, since then
    std::optional<Move> plan{}; // it has a turn, and is closing in to make this move
    Ticks patience{};           // before it gives that up
    Ticks withdrawn{};          // what is left of its flight, or of its lurking
    Vec2 waypoint{};
    int next = 0; // in a boss's pattern

    static void fields(auto& self, auto& field) {
        field("rest", self.rest);
        field("waited", self.waited);
        field("plan", self.plan);
        field("patience", self.patience);
        field("withdrawn", self.withdrawn);
        field("waypoint", self.waypoint, any_place);
        field("next", self.next, Range{0, 1e6});
    }
};

// Each counts down to nothing.
struct Timers {
    Ticks basic{}; // cooldowns
    Ticks special{};
    Ticks stunned{};
    Ticks reeling{};
    Ticks snared{};
    Ticks gripped{};
    Ticks slumped{};
    Ticks safe{};
    Ticks frozen{};
    Ticks flash{};

    static void fields(auto& self, auto& field) {
        field("basic", self.basic);
        field("special", self.special);
        field("stunned", self.stunned);
        field("reeling", self.reeling);
        field("snared", self.snared);
        field("gripped", self.gripped);
        field("slumped", self.slumped);
        field("safe", self.safe);
        field("frozen", self.frozen);
        field("flash", self.flash);
    }
};

inline constexpr Ticks flash_time{10};

// The witch, a host, an enemy or a boss: one set of rules moves them all.
struct Body {
    Tag tag = witch_tag;
    Kind kind = Kind::witch;
    bool is_her = false;
    Vec2 at{};
    Vec2 wish{};     // the way that it wants to walk; at most 1 long
    Vec2 velocity{}; // of its walking
    Vec2 push{};     // the velocity that blows have given it
    float facing = 0;
    float health = 1;
    float most = 1;
    bool spent = false;   // she has worn it
    bool of_wave = false; // only these yield anything, so that a boss's calls can't be farmed
    Temper temper = Temper::steady;
    int phase = 0;
    std::optional<Act> act{};
    Timers timers{};
    Mind mind{};

    [[nodiscard]] float part() const { return health / most; }
    [[nodiscard]] bool is_in(Beat beat) const { return act && act->beat == beat; }
    [[nodiscard]] bool is_helpless() const {
        return timers.stunned > no_ticks || timers.gripped > no_ticks || timers.slumped > no_ticks;
    }
    [[nodiscard]] bool is_free() const {
        return !act && !is_helpless() && timers.frozen <= no_ticks && timers.reeling <= no_ticks;
    }

    static void fields(auto& self, auto& field) {
        field("tag", self.tag, any_tag);
        field("kind", self.kind);
        field("is_her", self.is_her);
        field("at", self.at, any_place);
        field("wish", self.wish, Range{-2, 2});
        field("velocity", self.velocity, any_velocity);
        field("push", self.push, any_velocity);
        field("facing", self.facing, Range{-100, 100});
        field("health", self.health, Range{-1e9, 1e9});
        field("most", self.most, Range{0.01, 1e9});
        field("spent", self.spent);
        field("of_wave", self.of_wave);
        field("temper", self.temper);
        field("phase", self.phase, Range{0, 1e6});
        field("act", self.act);
        field("timers", self.timers);
        field("mind", self.mind);
    }
};

// How it is travelling, if a move is carrying it.
std::optional<Gait> gait_of(const Rules& rules, const Body& body);

// In the air, under the ground or nowhere at all.
bool is_away(const Rules& rules, const Body& body);
bool can_be_hit(const Rules& rules, const Body& body);
bool can_be_taken(const Rules& rules, const Body& body);
bool is_shielding(const Rules& rules, const Body& body);

// One that she could take, and that has some life in it.
bool is_fresh_host(const Rules& rules, const Body& body);

Wear wear_of(const Rules& rules, const Body& body);
Who who_is(const Rules& rules, const Body& body);

// The ground that its move's blow covers, from where it stands.
Area area_of(const Blow& blow, Vec2 at, float facing);

} // namespace gloam::possess
