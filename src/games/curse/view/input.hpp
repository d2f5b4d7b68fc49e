#pragma once

#include "games/curse/view/rules.hpp"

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

    bool operator==(const Input&) const = default;
};

// The move that she asks for, made safe to use whatever was sent.
inline Vec2 wished_move(const Input& input) {
    return std::isfinite(length_squared(input.move)) ? limited(input.move, 1) : Vec2(0);
}

} // namespace gloam::curse
