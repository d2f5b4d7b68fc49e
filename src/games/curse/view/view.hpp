#pragma once

#include "core/shared.hpp"
#include "games/curse/view/body.hpp"
#include "games/curse/view/story.hpp"
#include "match/outcome.hpp"

namespace gloam::curse {

enum class Life { alive, fallen, spectating };

enum class Cover {
    none,
    at_hand, // crouching here would hide her
    hidden,
    blown // she was found, and must rise or leave before she can hide again
};

// All that a witch knows of herself.
struct Self {
    Seat seat;
    Life life = Life::alive;
    Body body; // a spectator's ghost, once she is dead
    float health = 0;
    Ticks bleeding{};
    Ticks cooldown{};
    float circle = 0;  // the radius of her sight all round
    float stretch = 0; // how far past its reach her crystal has gone after someone
    Cover cover = Cover::none;

    bool cursed = false;
    Ticks curse_left{};
    Ticks curse_time{};

    std::array<std::optional<ItemKind>, most_slots> items{};
    std::uint8_t slot = 0;
    bool aiming = false;
    bool hands_full = false; // she stands by an item for which she has no room

    std::optional<Seat> following{};

    [[nodiscard]] bool is_alive() const { return life == Life::alive; }
    [[nodiscard]] std::optional<ItemKind> held() const { return items[slot]; }
    [[nodiscard]] float strength(const Rules& rules) const {
        return cursed ? rules.curse.strength : 1;
    }
    [[nodiscard]] float most_health(const Rules& rules) const {
        return rules.body.health * strength(rules);
    }
    [[nodiscard]] float most_stamina(const Rules& rules) const {
        return rules.body.stamina * strength(rules);
    }
    bool operator==(const Self&) const = default;
};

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

    bool operator==(const Figure&) const = default;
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
};

} // namespace gloam::curse
