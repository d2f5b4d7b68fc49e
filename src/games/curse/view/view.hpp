#pragma once

#include "core/shared.hpp"
#include "games/curse/view/body.hpp"
#include "games/curse/view/story.hpp"
#include "match/outcome.hpp"

namespace gloam::curse {

// An onlooker has no seat: she came late, or is watching a replay.
enum class Life { alive, fallen, spectating, onlooking };

constexpr auto names_of(Life /*unused*/) {
    return std::to_array<std::string_view>({"alive", "fallen", "spectating", "onlooking"});
}

enum class Cover {
    none,
    at_hand, // crouching here would hide her
    hidden,
    blown // she was found, and must rise or leave before she can hide again
};

constexpr auto names_of(Cover /*unused*/) {
    return std::to_array<std::string_view>({"none", "at_hand", "hidden", "blown"});
}

// All that a witch knows of herself.
struct Self {
    Seat seat;
    Life life = Life::alive;
    Body body;        // a spectator's ghost, once she is dead
    float health = 0; // or her Soul Energy
    Ticks bleeding{};
    Ticks cooldown{};
    Ticks attack_kept{}; // an early press waits this long
    float circle = 0;    // the radius of her sight all round
    float stretch = 0;   // how far past its reach her crystal has gone after someone
    Cover cover = Cover::none;

    bool cursed = false;
    Ticks curse_left{};
    Ticks curse_time{};

    std::array<std::optional<ItemKind>, most_slots> items{};
    std::uint8_t slot = 0;
    bool aiming = false;
    bool hands_full = false; // she stands by an item for which she has no room

    std::optional<Seat> following{};

    // Under Soul Energy.
    Ticks undrained{}; // of moving, since the last drain
    Ticks guard{};

    [[nodiscard]] bool is_alive() const { return life == Life::alive; }
    [[nodiscard]] std::optional<ItemKind> held() const { return items[slot]; }
    [[nodiscard]] float strength(const Rules& rules) const {
        return cursed ? rules.curse.strength : 1;
    }
    [[nodiscard]] float most_health(const Rules& rules) const {
        return rules.full_health() * strength(rules);
    }
    [[nodiscard]] float most_stamina(const Rules& rules) const {
        return rules.body.stamina * strength(rules);
    }
    bool operator==(const Self&) const = default;

    static void fields(auto& self, auto& field) {
        field("body", self.body);
        field("curse_left", self.curse_left, steps::timer);
        field("circle", self.circle, steps::length);
        field("health", self.health, steps::meter);
        field("bleeding", self.bleeding, steps::timer);
        field("cooldown", self.cooldown, steps::timer);
        field("attack_kept", self.attack_kept, steps::timer);
        field("stretch", self.stretch, steps::length);
        field("cover", self.cover);
        field("seat", self.seat);
        field("life", self.life);
        field("cursed", self.cursed);
        field("curse_time", self.curse_time, steps::timer);
        field("slot", self.slot);
        field("aiming", self.aiming);
        field("hands_full", self.hands_full);
        field("following", self.following);
        field("items", self.items);
        field("undrained", self.undrained, steps::timer);
        field("guard", self.guard, steps::timer);
    }
};

// Someone with no seat, at the map's viewpoint.
Self onlooker(const Setup& setup);

// Names a witch for as long as she stays in one viewer's sight. Each viewer counts her own.
using Tag = std::uint32_t;

// Another witch, as anyone who looks at her can tell.
struct Figure {
    Tag tag = 0;
    Look look;
    Vec2 at{};
    Vec2 velocity{};
    float facing = 0;
    Gait gait = Gait::walk;
    std::optional<float> swing{}; // how far through it she is
    float stretch = 0;
    bool stunned = false;
    bool on_guard = false;

    bool operator==(const Figure&) const = default;

    static void fields(auto& self, auto& field) {
        field("at", self.at, steps::place);
        field("facing", self.facing, steps::rough_angle);
        field("swing", self.swing, steps::part);
        field("gait", self.gait);
        field("stretch", self.stretch, steps::length);
        field("stunned", self.stunned);
        field("tag", self.tag);
        field("look", self.look);
        field("on_guard", self.on_guard);
    }
};

Figure figure_of(const Setup& setup, const Self& witch, Tag tag);

// All that one seat may know.
struct View {
    Ticks time{};
    Self self;
    std::bitset<most_seats> alive;
    std::vector<Figure> witches; // the others in sight, by tag
    std::vector<Item> items;
    std::vector<Missile> missiles;
    std::vector<Blaze> blazes;
    Terrain terrain;                           // gates and patches as last seen; cages in sight
    Shared<std::vector<Footprint>> footprints; // as last seen, in the order that she found them
    std::vector<Event> events;

    // Only for the dead, who see everything and have no need of `witches`.
    std::vector<Self> everyone;
    // For the dead, and for all once the match is over.
    Shared<Story> story;
    std::optional<Outcome> outcome;

    bool operator==(const View&) const = default;

    // Events and footprints travel as News instead, and velocities follow from places.
    static void fields(auto& self, auto& field) {
        field("time", self.time, steps::time);
        field("self", self.self);
        field("alive", self.alive);
        field("witches", self.witches);
        field("items", self.items);
        field("missiles", self.missiles);
        field("blazes", self.blazes);
        field("terrain", self.terrain);
        field("everyone", self.everyone);
        field("story", self.story);
        field("outcome", self.outcome);
    }
};

} // namespace gloam::curse
