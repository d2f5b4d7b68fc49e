#pragma once

#include "games/curse/view/setup.hpp"

namespace gloam::curse {

// Whether either of two witches, as a match starts, could see the other by turning round.
bool are_in_sight(const Setup& setup, Vec2 one, Vec2 other);

} // namespace gloam::curse
