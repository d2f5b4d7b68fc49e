#pragma once

#include "core/reading.hpp"
#include "games/hover/view/setup.hpp"

namespace gloam::hover {

// A Setup as it travels to a client or lies in a replay. It needs no file of the player's own.
Tree charter_of(const Setup& setup);

// Its rules and arena pass through the same checks as files do.
Setup setup_from(const Reading& in);

} // namespace gloam::hover
