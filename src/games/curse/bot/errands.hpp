#pragma once

// What a bot does while nobody needs her attention. A cursed one does the same, so as to pass.

#include "games/curse/bot/plan.hpp"

namespace gloam::curse::bot {

Plan errand_after(const Plan& finished, const Situation& now);

// Something that she has come across, for which she would leave her present errand.
std::optional<Plan> distraction(const Plan& present, const Situation& now, Ticks since);

} // namespace gloam::curse::bot
