#pragma once

#include "match/any_game.hpp"

namespace gloam {

// Copies a game's starter map into a folder, which gives it its name and title, with the tilesets
// and the Tiled project that stand beside the game's own maps. It gives the new map's file.
// If that would write over anything, it is an Error, and nothing is written.
Path make_starter_map(const MapTools& tools, const Path& folder);

} // namespace gloam
