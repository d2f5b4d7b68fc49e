#pragma once

#include "games/curse/view/input.hpp"
#include "games/curse/view/setup.hpp"
#include "games/curse/view/things.hpp"

#include <span>

namespace gloam::curse {

// All of a witch that movement reads or changes.
struct Body {
    Vec2 at{};
    Vec2 velocity{};
    float facing = 0;
    float aim = 0;
    Gait gait = Gait::walk; // as she really goes, which may be slower than she asked
    float stamina = 0;
    Ticks swinging{};
    Ticks stunned{};
    Ticks pushed{};
    Vec2 push{}; // tiles a tick
    bool teleporting = false;

    [[nodiscard]] bool is_swinging() const { return swinging > no_ticks; }
    [[nodiscard]] bool is_stunned() const { return stunned > no_ticks; }
    [[nodiscard]] bool is_moving() const { return velocity != Vec2(0); }
    [[nodiscard]] bool is_free() const {
        return !is_swinging() && pushed == no_ticks && !teleporting;
    }
    [[nodiscard]] bool can_walk(const Rules& rules) const {
        return (!is_swinging() || rules.soul.enabled) && pushed == no_ticks && !teleporting;
    }
    bool operator==(const Body&) const = default;

    static void fields(auto& self, auto& field) {
        field("at", self.at, steps::own_place);
        field("facing", self.facing, steps::angle);
        field("aim", self.aim, steps::length);
        field("stamina", self.stamina, steps::meter);
        field("gait", self.gait);
        field("swinging", self.swinging, steps::timer);
        field("stunned", self.stunned, steps::timer);
        field("pushed", self.pushed, steps::timer);
        field("push", self.push, steps::push);
        field("teleporting", self.teleporting);
    }
};

// What can change about the ground, as it is or as one player believes it to be.
struct Terrain {
    OpenGates open;
    std::vector<Patch> patches;
    std::vector<Cage> cages;

    bool operator==(const Terrain&) const = default;

    static void fields(auto& self, auto& field) {
        field("open", self.open);
        field("patches", self.patches);
        field("cages", self.cages);
    }
};

// The land and its terrain together: all that a foot or a shoulder can meet.
struct Footing {
    const Setup& setup;
    const Terrain& terrain;

    [[nodiscard]] Surface surface_at(Vec2 point) const;
    [[nodiscard]] Gap nearest(Vec2 point) const;
    [[nodiscard]] bool has_room(Vec2 point) const;

    // The nearest place to `point` where a witch can stand and walk on, on the same side of any
    // wall if there is one.
    [[nodiscard]] Vec2 standing_place(Vec2 point) const;
};

// One tick of turning, walking and being pushed. Rules and prediction share this routine.
void move_body(Body& body, const Input& input, const Footing& footing);

} // namespace gloam::curse
