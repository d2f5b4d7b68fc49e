#pragma once

#include "platform/image.hpp"
#include "world/tiled/description.hpp"

namespace gloam {

inline constexpr int largest_map_picture = 4096;

// A whole map as the editor shows it, pixel for pixel, or shrunk until no side is over `largest`.
Image draw_map(const tiled::Description& map, int largest = largest_map_picture);

} // namespace gloam
