#pragma once

#include "games/campus/view/floor.hpp"
#include "match/map_findings.hpp"
#include "world/tiled.hpp"

namespace gloam::campus {

inline constexpr int largest_floor_side = 128;

// docs/floors.md gives the classes and properties that a map may use. With nowhere to put its
// findings, the first is an Error.
Floor make_floor(const TiledMap& map, std::string name, MapFindings* findings = nullptr);

// The floor behind --map NAME|FILE.
Floor load_floor(const std::string& name_or_file);

// Those of the campaign, and its overworld. They are read once, and kept.
const std::vector<Floor>& shipped_floors();

} // namespace gloam::campus
