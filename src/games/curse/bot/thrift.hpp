#pragma once

// How a bot looks after her Soul Energy, which never returns by itself once she is dim.

#include "games/curse/bot/situation.hpp"

namespace gloam::curse::bot {

bool is_dim(const Situation& now);

// Whether a few more drains would take her below the dim mark.
bool is_nearly_dim(const Situation& now);

// Whether rest would do her good, and she has the time for it.
bool wants_soul_rest(const Situation& now);
Seconds soul_rest_needed(const Situation& now);

} // namespace gloam::curse::bot
