#pragma once

#include "core/random.hpp"
#include "games/curse/view/view.hpp"

namespace gloam::curse {

template <class T> using BySeat = std::array<T, most_seats>;

struct Swing {
    // For each witch who was in reach at the press: how far round the arc she stood.
    BySeat<std::optional<float>> marked{};
    std::bitset<most_seats> struck;
    bool struck_cage = false;

    bool operator==(const Swing&) const = default;
};

// A blow is judged against where its target was when the attacker saw her, up to this long ago.
inline constexpr Ticks longest_rewind = ticks(Seconds{0.3F});

struct Stance {
    Vec2 at{};
    float facing = 0;

    bool operator==(const Stance&) const = default;
};

// Whose footsteps a haunted witch hears.
struct FalseWalker {
    Body body;
    Gait gait = Gait::walk;
    float veer = 0; // radians a second
    float stride = 0;
    Ticks left{};

    bool operator==(const FalseWalker&) const = default;
};

// Each witch has a stream of her own, or what she heard would depend on who else was haunted.
struct Haunting {
    Random random;
    Ticks lull{};
    std::optional<FalseWalker> walker;

    bool operator==(const Haunting&) const = default;
};

// A witch, with the bookkeeping that not even she is told.
struct Witch : Self {
    Swing swing;
    std::array<Stance, longest_rewind.count()> past{}; // round a ring, by the tick
    Ticks lag{};                                       // how far in the past she sees the others
    Ticks still{};                                     // in one place
    Ticks idle{}; // in one place, and neither attacking nor throwing
    Ticks crouched{};
    float stride = 0; // since her last footstep
    bool left_foot = false;
    bool winded = false; // she has been told that she can't run
    bool had_turn = false;
    std::optional<Seat> bled_by;
    std::optional<Death> doom; // she dies at the end of this tick
    Haunting haunting;

    // She is there to be seen, bumped and hit.
    [[nodiscard]] bool is_present() const { return is_alive() && !body.teleporting; }
    [[nodiscard]] bool can_act() const { return is_alive() && !doom && body.is_free(); }
    bool operator==(const Witch&) const = default;
};

// What a seat has perceived and keeps.
struct Memory {
    BySeat<Tag> tags{}; // 0 for whoever is out of sight
    Tag last_tag = 0;
    OpenGates open;
    std::vector<Patch> patches;
    Shared<std::vector<Footprint>> footprints;

    bool operator==(const Memory&) const = default;
};

struct LooseItem {
    Item item;
    std::optional<Seat> dropped_by{}; // she won't take it back until she has stepped away

    bool operator==(const LooseItem&) const = default;
};

struct Flight {
    Missile missile;
    Seat thrower;
    Vec2 from{};
    Vec2 to{};
    Ticks flown{};
    Ticks length{};

    bool operator==(const Flight&) const = default;
};

struct Burning {
    Blaze blaze;
    Seat thrower;
    ItemKind item;
    float damage = 0;
    float at_rim = 0;
    Ticks left{};
    BySeat<Ticks> spared{}; // each victim is hurt once a second

    bool operator==(const Burning&) const = default;
};

struct CageWear {
    Ticks left{};
    float health = 0;
    float full_health = 0;

    bool operator==(const CageWear&) const = default;
};

struct Track {
    Footprint print;
    Seat owner;
    std::bitset<most_seats> known_to{};
    bool vanished = false; // it is kept until all who knew of it have seen it gone

    bool operator==(const Track&) const = default;
};

struct State {
    static constexpr float track_cell_size = 4;

    Ticks time{};
    Random random;
    std::vector<Witch> witches;   // by seat
    std::vector<Memory> memories; // by seat
    std::vector<LooseItem> items;
    std::vector<Flight> flights;
    std::vector<Burning> burnings;
    Terrain terrain;
    std::vector<Ticks> patch_times;  // beside terrain.patches
    std::vector<CageWear> cage_wear; // beside terrain.cages
    Grid<std::vector<Track>> tracks;
    Shared<std::vector<Footprint>> footprints; // all that really remain, for spectators
    Shared<Story> story;
    std::optional<Outcome> outcome;

    bool operator==(const State&) const = default;
};

} // namespace gloam::curse
