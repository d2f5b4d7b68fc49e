#pragma once

// When a bot reaches for an item, and what she means to do with it.

#include "games/curse/bot/plan.hpp"

namespace gloam::curse::bot {

struct Use {
    enum class Kind { drink, drop, toss };

    Kind kind = Kind::drink;
    std::uint8_t slot = 0;
    Vec2 mark{};                        // where a throw is to land
    std::optional<StrangerId> target{}; // if the mark is to follow someone
};

// `interval` is the time since she last thought about it.
std::optional<Use> item_to_use(const Plan& plan, const Situation& now, Seconds interval);

} // namespace gloam::curse::bot
