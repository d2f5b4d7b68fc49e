#pragma once

#include "core/geometry.hpp"
#include "games/campus/view/names.hpp"

#include <optional>

namespace gloam::campus {

// What the player asks for in one tick. Each press is true for a single tick.
struct Input {
    Vec2 walk{};        // at most 1 long
    bool sneak = false; // held: she crouches, or in the runner slides
    bool interact = false;

    int move_highlight = 0;     // slots to the right
    std::optional<Item> slot{}; // puts the highlight there
    bool equip = false;         // equips what is then highlighted, or unequips it

    bool jump = false;
    bool drink = false; // in the runner, where nothing need be equipped

    std::optional<int> choice{}; // each mode says what its choices are
    bool give_up = false;
};

} // namespace gloam::campus
