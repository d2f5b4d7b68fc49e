#pragma once

#include "world/tiled/description.hpp"
#include "world/tiled/document.hpp"

#include <span>

namespace gloam::tiled {

// The `width` and `height` of a map, a layer or a chunk, within the limit.
Cell read_size(const Document& file, Node node, Cell usual = {});

// Fills the map's tile layers from their elements, in order. An infinite map gets its origin and
// size here, and one with no tiles a single cell.
void fill_tile_layers(const Document& file, std::span<const Node> layers, Description& map,
                      Allowance& allowance);

} // namespace gloam::tiled
