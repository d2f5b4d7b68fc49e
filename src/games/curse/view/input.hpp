#pragma once

#include "games/curse/view/rules.hpp"
#include "games/curse/view/steps.hpp"

namespace gloam::curse {

// What one player asks for in one tick. Each press is true for a single tick.
struct Input {
    Vec2 move{};                   // at most 1 long
    std::optional<float> facing{}; // none keeps the way that she faces
    float aim = 0;                 // how far ahead she points, in tiles
    Gait gait = Gait::walk;
    std::optional<std::uint8_t> slot{};
    bool attack = false; // swing, or throw while aiming; a spectator follows the next player
    bool use = false;    // drink, aim or stop aiming; a spectator follows the previous player
    bool door = false;
    bool drop = false;
    bool spectate = false;
    bool leave = false;
    std::optional<Ticks> seen{}; // the tick that she was looking at, if it wasn't the last

    bool operator==(const Input&) const = default;

    static void fields(auto& self, auto& field) {
        field("seen", self.seen, steps::time);
        field("facing", self.facing, steps::angle);
        field("aim", self.aim, steps::length);
        field("move", self.move, steps::direction);
        field("gait", self.gait);
        field("slot", self.slot);
        field("attack", self.attack);
        field("use", self.use);
        field("door", self.door);
        field("drop", self.drop);
        field("spectate", self.spectate);
        field("leave", self.leave);
    }
};

// What she goes on asking for, a tick later, if she does nothing new.
inline Input without_presses(const Input& input) {
    return {.move = input.move,
            .facing = input.facing,
            .aim = input.aim,
            .gait = input.gait,
            .seen = input.seen};
}

// One input that stands for two, so that no press is lost with the earlier.
inline Input with_presses_of(const Input& earlier, Input input) {
    if (!input.slot) input.slot = earlier.slot;
    for (const auto press : {&Input::attack, &Input::use, &Input::door, &Input::drop,
                             &Input::spectate, &Input::leave}) {
        input.*press = input.*press || earlier.*press;
    }
    return input;
}

// The move that she asks for, made safe to use whatever was sent.
inline Vec2 wished_move(const Input& input) {
    return std::isfinite(length_squared(input.move)) ? limited(input.move, 1) : Vec2(0);
}

} // namespace gloam::curse
