#pragma once

#include "games/hover/screen/hud_style.hpp"
#include "games/hover/screen/standings.hpp"

namespace gloam::hover {

inline constexpr float standings_width = 176;

// At most that many of the first, of which the last gives way to her own if need be.
std::vector<Standing> rows_shown(std::vector<Standing> all, std::optional<Seat> own,
                                 std::size_t most);

// The table in the top left corner. A player's keeps to the top of her part of the screen.
// Gives what it covers.
Rect draw_standings(Stage& stage, const HudFrame& frame, const Setup& setup,
                    const std::vector<Standing>& all, std::optional<Seat> own);

} // namespace gloam::hover
