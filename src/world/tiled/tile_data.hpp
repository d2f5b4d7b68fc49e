#pragma once

#include "world/tiled/description.hpp"
#include "world/tiled/document.hpp"

#include <span>

namespace gloam::tiled {

// Fills `cells` exactly from a layer's <data>, or from one <chunk> of it, in any encoding.
void decode_cells(const Document& file, Node data, Node part, std::span<Gid> cells);

} // namespace gloam::tiled
