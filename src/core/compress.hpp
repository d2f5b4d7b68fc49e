#pragma once

#include <string>
#include <string_view>

namespace gloam {

// A Zstandard frame, with a checksum.
std::string compressed(std::string_view bytes);

// What a frame says that it holds. A damaged frame is an Error.
std::size_t unpacked_size(std::string_view frame);

// A damaged frame, or one that holds more than `limit` bytes, is an Error.
std::string decompressed(std::string_view frame, std::size_t limit);

} // namespace gloam
