#include "core/unpack.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace gloam {

std::optional<std::size_t> unpack_deflate(std::string_view packed, std::span<std::byte> room) {
    constexpr int either_header = 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(room.data());
    stream.avail_out = static_cast<uInt>(room.size());
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) return std::nullopt;
    const bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return is_whole ? std::optional(room.size() - stream.avail_out) : std::nullopt;
}

std::optional<std::size_t> unpack_zstd(std::string_view packed, std::span<std::byte> room) {
    const std::size_t size =
        ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
    return ZSTD_isError(size) == 0 ? std::optional(size) : std::nullopt;
}

} // namespace gloam
