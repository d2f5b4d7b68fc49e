#pragma once

// Where a bot chooses to go. She knows the map, as anyone does who has played on it.

#include "games/curse/bot/situation.hpp"

namespace gloam::curse::bot {

Vec2 somewhere_new(const Situation& now);
Vec2 refuge_from(Vec2 danger, const Situation& now);
Vec2 way_out_of(const Blaze& blaze, const Situation& now);
std::optional<Vec2> hiding_place(const Situation& now);

// The best of the items that she remembers and has a use for, if one is worth the walk.
std::optional<Item> item_to_fetch(const Situation& now);

} // namespace gloam::curse::bot
