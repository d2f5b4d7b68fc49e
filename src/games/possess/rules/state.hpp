#pragma once

#include "core/random.hpp"
#include "games/possess/rules/body.hpp"
#include "games/possess/view/chronicle.hpp"
#include "games/possess/view/room.hpp"

namespace gloam::possess {

// Who is behind a blow. It is settled as the blow is made, and outlives its maker.
struct Source {
    Tag tag = witch_tag;
    Kind kind = Kind::witch;
    bool hers = false;
    std::optional<Move> move{};
    float force = 1; // multiplies the damage

    static void fields(auto& self, auto& field) {
        field("tag", self.tag, any_tag);
        field("kind", self.kind);
        field("hers", self.hers);
        field("move", self.move);
        field("force", self.force, Range{0, 1e12});
    }
};

struct Missile {
    Tag tag = 0;
    Volley volley;
    Source source;
    Vec2 at{};
    Vec2 way{};
    float flown = 0;

    static void fields(auto& self, auto& field) {
        field("tag", self.tag, any_tag);
        field("volley", self.volley);
        field("source", self.source);
        field("at", self.at, any_place);
        field("way", self.way, Range{-2, 2});
        field("flown", self.flown, Range{0, 100});
    }
};

struct Hazard {
    Tag tag = 0;
    Spell spell;
    Source source;
    Area area;
    Ticks age{};
    std::vector<Tag> struck{};

    [[nodiscard]] bool has_sprung() const { return age > ticks(spell.delay); }

    static void fields(auto& self, auto& field) {
        field("tag", self.tag, any_tag);
        field("spell", self.spell);
        field("source", self.source);
        field("area", self.area);
        field("age", self.age);
        field("struck", self.struck, any_tag);
    }
};

// An enemy that is yet to appear.
struct Arrival {
    Kind kind = Kind::goblin;
    Vec2 at{};
    bool of_wave = false;
    Ticks left{};

    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("at", self.at, any_place);
        field("of_wave", self.of_wave);
        field("left", self.left);
    }
};

using Wave = std::vector<Arrival>;

struct Cast {
    Tag target = 0;
    Ticks elapsed{};

    static void fields(auto& self, auto& field) {
        field("target", self.target, any_tag);
        field("elapsed", self.elapsed);
    }
};

// What goes with her from body to body.
struct Soul {
    float charge = 1;
    std::optional<Tag> marked{};
    std::optional<Cast> cast{};
    float shield = 0;
    Ticks frenzy{};
    std::optional<Kind> struck_by{}; // in this tick

    static void fields(auto& self, auto& field) {
        field("charge", self.charge, Range{0, 1});
        field("marked", self.marked, any_tag);
        field("cast", self.cast);
        field("shield", self.shield, Range{0, 1e9});
        field("frenzy", self.frenzy);
        field("struck_by", self.struck_by);
    }
};

// For how much longer each press will be kept.
struct Presses {
    Ticks basic{};
    Ticks special{};
    Ticks possess{};
    Ticks leave{};
    bool special_held = false;

    static void fields(auto& self, auto& field) {
        field("basic", self.basic);
        field("special", self.special);
        field("possess", self.possess);
        field("leave", self.leave);
        field("special_held", self.special_held);
    }
};

// What she has done, of all that the first room teaches.
struct Learnt {
    bool walk = false;
    bool basic = false;
    bool special = false;
    bool jump = false;

    static void fields(auto& self, auto& field) {
        field("walk", self.walk);
        field("basic", self.basic);
        field("special", self.special);
        field("jump", self.jump);
    }
};

// One room of a run.
struct Stop {
    Id<Room> room;
    int number = 0; // within its level

    bool operator==(const Stop&) const = default;
    static void fields(auto& self, auto& field) {
        field("room", self.room);
        field("number", self.number, Range{0, 100});
    }
};

// All that is left behind when she goes through the door.
struct Fight {
    Ticks since{};
    std::vector<Wave> waves{}; // still to come, the next first
    std::vector<Arrival> arrivals{};
    std::vector<Body> enemies{};
    std::vector<Missile> missiles{};
    std::vector<Hazard> hazards{};
    std::vector<Vec2> drops{};
    Ticks in_need{}; // how long she has been without a host to go to
    bool cleared = false;

    static void fields(auto& self, auto& field) {
        field("since", self.since);
        field("waves", self.waves);
        field("arrivals", self.arrivals);
        field("enemies", self.enemies);
        field("missiles", self.missiles);
        field("hazards", self.hazards);
        field("drops", self.drops, any_place);
        field("in_need", self.in_need);
        field("cleared", self.cleared);
    }
};

struct State {
    Ticks time{};
    Random random; // for fights
    Random luck;   // for offers, so that a seed's don't depend on how it is fought
    Tag last_tag = witch_tag;
    std::vector<Stop> route{};
    int stop = 0;

    Body witch{};
    std::optional<Body> host{};
    Soul soul{};
    Presses presses{};
    Learnt learnt{};
    Build build{};
    std::vector<Id<Upgrade>> offer{};

    Fight fight{};
    Chronicle chronicle{};

    // The body that she is in, whose health is the pool in use.
    Body& her() { return host ? *host : witch; }
    [[nodiscard]] const Body& her() const { return host ? *host : witch; }
    [[nodiscard]] const Stop& here() const { return route[static_cast<std::size_t>(stop)]; }

    static void fields(auto& self, auto& field) {
        field("time", self.time);
        field("random", self.random);
        field("luck", self.luck);
        field("last_tag", self.last_tag, any_tag);
        field("route", self.route);
        field("stop", self.stop, Range{0, 1000});
        field("witch", self.witch);
        field("host", self.host);
        field("soul", self.soul);
        field("presses", self.presses);
        field("learnt", self.learnt);
        field("build", self.build);
        field("offer", self.offer);
        field("fight", self.fight);
        field("chronicle", self.chronicle);
    }
};

} // namespace gloam::possess
