#pragma once

#include "games/campus/bot/search.hpp"

namespace gloam::campus::bot {

// What she does at the end of a Path, to open a way that the officers keep shut.
enum class Trick : std::uint8_t { none, flip_switch, put_donut };

struct Plan {
    Path path;
    Trick trick = Trick::none;
};

// An unnoticed way to her aim, or to somewhere nearer it, or to a trick that will get her nearer.
// She starts in the middle of a tile.
std::optional<Plan> plan_for(const Terrain& terrain, const Visit& now, const Aim& aim,
                             bool has_donut);

} // namespace gloam::campus::bot
