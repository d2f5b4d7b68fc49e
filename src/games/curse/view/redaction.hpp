#pragma once

#include "games/curse/view/event.hpp"

namespace gloam::curse {

// An event as it is told to a living witch who perceived it: with nothing that would name another.
Event redacted(const Event& event, Seat viewer);

// Whether it is in one witch's head, where not even those who see everything can follow.
bool is_imagined(const Event& event);

} // namespace gloam::curse
