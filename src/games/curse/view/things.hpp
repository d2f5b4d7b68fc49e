#pragma once

// What lies about the land during a match. State and View hold the same types.

#include "games/curse/view/classes.hpp"
#include "games/curse/view/rules.hpp"
#include "world/shape.hpp"

namespace gloam::curse {

struct Item {
    ItemKind kind;
    Vec2 at{};

    bool operator==(const Item&) const = default;

    static void fields(auto& self, auto& field) {
        field("at", self.at, steps::place);
        field("kind", self.kind);
    }
};

struct Missile {
    ItemKind kind;
    Vec2 at{};
    Vec2 velocity{};
    float height = 0;
    std::optional<ClassId> carrying{}; // a witch flies with it, as particles of light

    bool operator==(const Missile&) const = default;

    static void fields(auto& self, auto& field) {
        field("at", self.at, steps::place);
        field("height", self.height, steps::missile_height);
        field("velocity", self.velocity, steps::speed);
        field("kind", self.kind);
        field("carrying", self.carrying);
    }
};

// Ground turned into another surface for a time.
struct Patch {
    Vec2 at{};
    float radius = 0;
    Surface surface;

    bool operator==(const Patch&) const = default;

    static void fields(auto& self, auto& field) {
        field("at", self.at, steps::own_place);
        field("radius", self.radius, steps::length);
        field("surface", self.surface);
    }
};

// An area that hurts.
struct Blaze {
    Vec2 at{};
    float radius = 0;

    bool operator==(const Blaze&) const = default;

    static void fields(auto& self, auto& field) {
        field("at", self.at, steps::place);
        field("radius", self.radius, steps::length);
    }
};

struct Cage {
    static constexpr float thickness = 0.3F;

    Vec2 at{};
    float radius = 0; // on the inside
    ClassId witch_class;
    float soundness = 1; // the part of its health that is left

    [[nodiscard]] float bars_radius() const { return radius + thickness / 2; }
    [[nodiscard]] Gap gap_to(Vec2 point) const {
        const Vec2 outward = unit_or(point - at, {1, 0});
        const float past_bars = glm::distance(point, at) - bars_radius();
        return {std::abs(past_bars) - thickness / 2, past_bars < 0 ? -outward : outward};
    }
    bool operator==(const Cage&) const = default;

    static void fields(auto& self, auto& field) {
        field("at", self.at, steps::own_place);
        field("radius", self.radius, steps::length);
        field("witch_class", self.witch_class);
        field("soundness", self.soundness, steps::part);
    }
};

struct Footprint {
    Vec2 at{};
    float direction = 0;
    ClassId witch_class;

    bool operator==(const Footprint&) const = default;

    static void fields(auto& self, auto& field) {
        field("at", self.at, steps::place);
        field("direction", self.direction, steps::rough_angle);
        field("witch_class", self.witch_class);
    }
};

} // namespace gloam::curse
