#include "platform/any_image.hpp"

#include "platform/sdl.hpp"

#include <SDL_image.h>

#include <cstdlib>

namespace gloam {
namespace {

// SDL can't tell an image's size without unpacking it.
class ImageHeader {
public:
    explicit ImageHeader(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] std::uint64_t pixels() const {
        if (bytes_.starts_with("\x89PNG")) return big(16, 4) * big(20, 4);
        if (bytes_.starts_with("GIF8")) return little(6, 2) * little(8, 2);
        if (bytes_.starts_with("BM")) return bmp_pixels();
        if (bytes_.starts_with("\xff\xd8")) return jpeg_pixels();
        throw Error("it is no PNG, JPEG, GIF or BMP");
    }

private:
    [[nodiscard]] std::uint64_t byte(std::size_t at) const {
        if (at >= bytes_.size()) throw Error("it is cut off");
        return static_cast<unsigned char>(bytes_[at]);
    }
    [[nodiscard]] std::uint64_t big(std::size_t at, std::size_t length) const {
        return length == 0 ? 0 : big(at, length - 1) << 8U | byte(at + length - 1);
    }
    [[nodiscard]] std::uint64_t little(std::size_t at, std::size_t length) const {
        return length == 0 ? 0 : little(at + 1, length - 1) << 8U | byte(at);
    }

    [[nodiscard]] std::uint64_t bmp_pixels() const {
        constexpr std::uint64_t oldest_header = 12;
        if (little(14, 4) == oldest_header) return little(18, 2) * little(20, 2);
        const std::int64_t height = static_cast<std::int32_t>(little(22, 4)); // negative: top down
        return little(18, 4) * std::abs(height);
    }

    // The size is in the first segment that starts a frame.
    [[nodiscard]] std::uint64_t jpeg_pixels() const {
        for (std::size_t at = 2;; at += 2 + big(at + 2, 2)) {
            while (byte(at + 1) == 0xff) ++at;
            const std::uint64_t kind = byte(at + 1);
            const bool is_table = kind == 0xc4 || kind == 0xcc;
            if (kind >> 4U == 0xc && !is_table) return big(at + 5, 2) * big(at + 7, 2);
        }
    }

    std::string_view bytes_;
};

} // namespace

Image decode_image(std::string_view bytes, std::size_t most_pixels) {
    if (ImageHeader(bytes).pixels() > most_pixels) throw Error("it is too large");
    SDL_RWops* const stream =
        checked(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), "read it");
    const OwnedSurface surface(checked(IMG_Load_RW(stream, SDL_TRUE), "unpack it"));
    // A GIF's frame may belie its header.
    if (static_cast<std::size_t>(surface->w) * surface->h > most_pixels)
        throw Error("it is too large");
    return image_of(surface);
}

} // namespace gloam
