#pragma once

#include "platform/image.hpp"

namespace gloam {

// A PNG, JPEG, GIF or BMP that a player supplied. One of over `most_pixels` is an Error before it
// is unpacked.
Image decode_image(std::string_view bytes, std::size_t most_pixels);

} // namespace gloam
