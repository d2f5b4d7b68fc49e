#pragma once

#include "core/geometry.hpp"

#include <optional>

namespace gloam::possess {

// What the player asks for in one tick. Each press is true for a single tick, and the rules keep
// one that comes a little early.
struct Input {
    Vec2 walk{}; // at most 1 long

    // From her body to the pointer, in tiles; a stick's tilt should be scaled to about 6. With
    // none, she aims the way that she walks and the rules find her a target.
    Vec2 aim{};

    bool basic = false;   // held: it repeats
    bool special = false; // held: a guard's bash gathers force until it is let go
    bool possess = false;
    bool leave = false; // steps out of her host

    std::optional<int> take{}; // that choice of the offer; refused if her build has no place for it
    bool salvage_offer = false;
    std::optional<int> salvage_held{}; // one stack from that slot, at any time
    bool give_up = false;

    bool operator==(const Input&) const = default;
};

// What she goes on asking for, a tick later, if she does nothing new.
inline Input without_presses(const Input& input) {
    return {.walk = input.walk, .aim = input.aim, .basic = input.basic, .special = input.special};
}

// One input that stands for two, so that no press is lost with the earlier.
inline Input with_presses_of(const Input& earlier, Input input) {
    input.basic = input.basic || earlier.basic;
    input.special = input.special || earlier.special;
    input.possess = input.possess || earlier.possess;
    input.leave = input.leave || earlier.leave;
    input.salvage_offer = input.salvage_offer || earlier.salvage_offer;
    input.give_up = input.give_up || earlier.give_up;
    if (!input.take) input.take = earlier.take;
    if (!input.salvage_held) input.salvage_held = earlier.salvage_held;
    return input;
}

} // namespace gloam::possess
