#pragma once

#include "world/tiled/allowance.hpp"
#include "world/tiled/description.hpp"

namespace gloam::tiled {

// TMX that gives the same TiledMap, and names no file. What only a picture needs is left out.
// It is taken from `allowance` as its reader will take it, so what is written can be read.
std::string write_tmx(const Description& map, Allowance allowance);

} // namespace gloam::tiled
