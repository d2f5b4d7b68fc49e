#pragma once

// What a throwable is good for. A bot goes by what it does, since players add items of their own.

#include "games/curse/bot/item_use.hpp"

namespace gloam::curse::bot {

// The rarest of those that would serve her plan, since its chance comes least often.
std::optional<Use> best_throw(const Plan& plan, const Situation& now);

// Where to throw so as to meet her.
Vec2 lead(const Stranger& target, const Situation& now);

} // namespace gloam::curse::bot
