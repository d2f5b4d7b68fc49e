#pragma once

#include "games/curse/bot/plan.hpp"

namespace gloam::curse::bot {

// The plan that a danger or another witch calls for, which may be the present one. There is none
// while she is free to go about her errands.
std::optional<Plan> pressing_plan(const Plan& present, const Situation& now);

} // namespace gloam::curse::bot
