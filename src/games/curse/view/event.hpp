#pragma once

// What happened in a tick. `step` gives each event whole. A living player's View holds only those
// that she perceived, with every seat but her own left out of them.

#include "games/curse/view/classes.hpp"
#include "games/curse/view/rules.hpp"

namespace gloam::curse {

// What hurt or killed a witch.
struct Harm {
    enum class Kind { melee, backstab, item, bleed, timer, left };

    Kind kind = Kind::melee;
    ItemKind item{};

    bool operator==(const Harm&) const = default;

    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("item", self.item);
    }
};

constexpr auto names_of(Harm::Kind /*unused*/) {
    return std::to_array<std::string_view>({"melee", "backstab", "item", "bleed", "timer", "left"});
}

// A sound and its wave: where and what, never who.
struct Noise {
    static constexpr std::string_view name = "noise";
    enum class Kind {
        step,
        landing,
        swing,
        hit,
        backstab,
        deflect,
        thud,
        death,
        toss,
        drink,
        door_open,
        door_close,
        books,
        blast,
        splat,
        cage,
        cage_hit,
        cage_break,
        teleport_out,
        teleport_in,
        heartbeat
    };

    Kind kind = Kind::step;
    Vec2 at{};
    float range = 0;
    Seconds life{};
    Surface surface{};              // under a step or a landing
    std::optional<Seat> mine{};     // who made it; for a heartbeat, who alone senses it
    std::optional<Seat> only_for{}; // who alone hears a false footstep, and is never told so

    bool operator==(const Noise&) const = default;

    static void fields(auto& self, auto& field) {
        field("at", self.at, steps::rough_place);
        field("range", self.range, steps::earshot);
        field("life", self.life, steps::wave_life);
        field("surface", self.surface);
        field("kind", self.kind);
        field("mine", self.mine);
        field("only_for", self.only_for);
    }
};

constexpr auto names_of(Noise::Kind /*unused*/) {
    return std::to_array<std::string_view>(
        {"step",  "landing", "swing",    "hit",        "backstab",     "deflect",     "thud",
         "death", "toss",    "drink",    "door_open",  "door_close",   "books",       "blast",
         "splat", "cage",    "cage_hit", "cage_break", "teleport_out", "teleport_in", "heartbeat"});
}

struct Hit {
    static constexpr std::string_view name = "hit";
    Vec2 at{};
    Vec2 direction{};
    Harm with;
    float damage = 0;
    std::optional<Seat> by{};
    std::optional<Seat> target{};

    bool operator==(const Hit&) const = default;

    static void fields(auto& self, auto& field) {
        field("at", self.at, steps::place);
        field("direction", self.direction, steps::direction);
        field("with", self.with);
        field("damage", self.damage, steps::meter);
        field("by", self.by);
        field("target", self.target);
    }
};

struct Deflect {
    static constexpr std::string_view name = "deflect";
    Vec2 at{};
    std::optional<Seat> first{};
    std::optional<Seat> second{};

    bool operator==(const Deflect&) const = default;

    static void fields(auto& self, auto& field) {
        field("at", self.at, steps::place);
        field("first", self.first);
        field("second", self.second);
    }
};

// Something to be seen at a place, by whoever is looking.
struct Spectacle {
    static constexpr std::string_view name = "spectacle";
    enum class Kind { fell, vanished, appeared, drank, landed, cage_struck, cage_broke };

    Kind kind = Kind::fell;
    Vec2 at{};
    Look look{};
    ItemKind item{};                // that landed
    float radius = 0;               // of the cage
    std::optional<Seat> only_for{}; // the witch who did it, if she was hidden

    bool operator==(const Spectacle&) const = default;

    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("at", self.at, steps::place);
        field("look", self.look);
        field("item", self.item);
        field("radius", self.radius, steps::length);
        field("only_for", self.only_for);
    }
};

constexpr auto names_of(Spectacle::Kind /*unused*/) {
    return std::to_array<std::string_view>(
        {"fell", "vanished", "appeared", "drank", "landed", "cage_struck", "cage_broke"});
}

// Something that one witch did or felt, which only she is told.
struct Deed {
    static constexpr std::string_view name = "deed";
    enum class Kind {
        cursed,
        uncursed,
        threw,
        drank,
        picked_up,
        dropped,
        hid,
        found,
        too_tired,
        too_stunned,
        nothing_to_use
    };

    Kind kind = Kind::cursed;
    Seat player;
    ItemKind item{};

    bool operator==(const Deed&) const = default;

    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("player", self.player);
        field("item", self.item);
    }
};

constexpr auto names_of(Deed::Kind /*unused*/) {
    return std::to_array<std::string_view>({"cursed", "uncursed", "threw", "drank", "picked_up",
                                            "dropped", "hid", "found", "too_tired", "too_stunned",
                                            "nothing_to_use"});
}

// Announced to all. The living learn only who died.
struct Death {
    static constexpr std::string_view name = "death";
    Seat player;
    std::optional<Seat> by{};
    std::optional<Harm> cause{};
    Ticks when{};

    bool operator==(const Death&) const = default;

    static void fields(auto& self, auto& field) {
        field("player", self.player);
        field("by", self.by);
        field("cause", self.cause);
        field("when", self.when, steps::time);
    }
};

using Event = std::variant<Noise, Hit, Deflect, Spectacle, Deed, Death>;

} // namespace gloam::curse
