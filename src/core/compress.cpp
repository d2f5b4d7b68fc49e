#include "core/compress.hpp"

#include "core/error.hpp"

#include <zstd.h>

#include <memory>

namespace gloam {

std::string compressed(std::string_view bytes) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                       ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) throw Error("cannot compress: {}", ZSTD_getErrorName(size));
    frame.resize(size);
    frame.shrink_to_fit();
    return frame;
}

std::size_t unpacked_size(std::string_view frame) {
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN)
        throw Error("the data is damaged");
    return size;
}

std::string decompressed(std::string_view frame, std::size_t limit) {
    const std::size_t size = unpacked_size(frame);
    if (size > limit)
        throw Error("the data unpacks to more than the limit of {} KiB", limit / 1024);
    std::string bytes(size, '\0');
    if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != size) {
        throw Error("the data is damaged");
    }
    return bytes;
}

} // namespace gloam
