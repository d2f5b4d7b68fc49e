#pragma once

// When a bot reaches for an item. She goes by what it does, since players add items of their own.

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

// Where to throw so as to meet her.
Vec2 lead(const Stranger& target, const Situation& now);

} // namespace gloam::curse::bot
