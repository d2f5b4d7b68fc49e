#pragma once

#include "world/walkways.hpp"

namespace gloam::hover {

// The far end of each pocket: a dead end under three tiles wide, in which two craft can't pass,
// and over two deep, so that one can be shut in.
std::vector<Vec2> ends_of_pockets(Cell arena_size, const Walkways& walkways);

} // namespace gloam::hover
