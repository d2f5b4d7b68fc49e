#pragma once

// A Setup as it goes to another machine or into a replay: whole, by name, and needing no file.

#include "core/reading.hpp"
#include "games/curse/view/setup.hpp"

namespace gloam::curse {

Tree charter_of(const Setup& setup);

// It is checked as a player's own files are.
Setup setup_from(const Reading& in);

} // namespace gloam::curse
