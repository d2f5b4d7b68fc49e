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
};

constexpr auto names_of(Harm::Kind /*unused*/) {
    return std::to_array<std::string_view>({"melee", "backstab", "item", "bleed", "timer", "left"});
}

// A sound and its wave: where and what, never who.
struct Noise {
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
    Surface surface{};          // under a step or a landing
    std::optional<Seat> mine{}; // who made it; for a heartbeat, who alone senses it

    bool operator==(const Noise&) const = default;
};

struct Hit {
    Vec2 at{};
    Vec2 direction{};
    Harm with;
    float damage = 0;
    std::optional<Seat> by{};
    std::optional<Seat> target{};

    bool operator==(const Hit&) const = default;
};

struct Deflect {
    Vec2 at{};
    std::optional<Seat> first{};
    std::optional<Seat> second{};

    bool operator==(const Deflect&) const = default;
};

// Something to be seen at a place, by whoever is looking.
struct Spectacle {
    enum class Kind { fell, vanished, appeared, drank, landed, cage_struck, cage_broke };

    Kind kind = Kind::fell;
    Vec2 at{};
    Look look{};
    ItemKind item{};                // that landed
    float radius = 0;               // of the cage
    std::optional<Seat> only_for{}; // the witch who did it, if she was hidden

    bool operator==(const Spectacle&) const = default;
};

// Something that one witch did or felt, which only she is told.
struct Deed {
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
};

// Announced to all. The living learn only who died.
struct Death {
    Seat player;
    std::optional<Seat> by{};
    std::optional<Harm> cause{};
    Ticks when{};

    bool operator==(const Death&) const = default;
};

using Event = std::variant<Noise, Hit, Deflect, Spectacle, Deed, Death>;

} // namespace gloam::curse
