#pragma once

// For data that other programs packed, whose size is known from elsewhere. Each gives how much of
// `room` it filled, or nothing if the data is damaged or would overflow it.

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace gloam {

// With a gzip or a zlib header.
std::optional<std::size_t> unpack_deflate(std::string_view packed, std::span<std::byte> room);

std::optional<std::size_t> unpack_zstd(std::string_view packed, std::span<std::byte> room);

} // namespace gloam
