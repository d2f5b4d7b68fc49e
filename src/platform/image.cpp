#include "platform/image.hpp"

#include "platform/sdl.hpp"

#include <SDL_image.h>

namespace gloam {
namespace {

struct CloseStream {
    void operator()(SDL_RWops* stream) const { SDL_RWclose(stream); }
};
using Stream = std::unique_ptr<SDL_RWops, CloseStream>;

Stream stream_of(std::string_view bytes) {
    return Stream(checked(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())),
                          "read an empty picture"));
}

} // namespace

Image image_of(const OwnedSurface& surface) {
    const OwnedSurface plain(
        checked(SDL_ConvertSurfaceFormat(surface.get(), pixel_format, 0), "convert a picture"));
    Image image({plain->w, plain->h});
    SDL_ConvertPixels(plain->w, plain->h, pixel_format, plain->pixels, plain->pitch, pixel_format,
                      image.cells().data(), plain->w * static_cast<int>(sizeof(Pixel)));
    return image;
}

OwnedSurface surface_over(Image& image) {
    const Cell size = image.size();
    const int pitch = size.x * static_cast<int>(sizeof(Pixel));
    return OwnedSurface(checked(SDL_CreateRGBSurfaceWithFormatFrom(image.cells().data(), size.x,
                                                                   size.y, 32, pitch, pixel_format),
                                "hold a picture"));
}

Image draw_svg(std::string_view svg, int width) {
    const Stream stream = stream_of(svg);
    return image_of(OwnedSurface(checked(IMG_LoadSizedSVG_RW(stream.get(), width, 0), "draw SVG")));
}

Image load_png(const Path& file) {
    const std::string bytes = read_bytes(file);
    const Stream stream = stream_of(bytes);
    return image_of(OwnedSurface(checked(IMG_LoadPNG_RW(stream.get()), "read " + file.string())));
}

void save_png(const Image& image, const Path& file) {
    constexpr std::size_t overhead = 65536;
    Image copy = image;
    const OwnedSurface opaque_copy(
        checked(SDL_ConvertSurfaceFormat(surface_over(copy).get(), SDL_PIXELFORMAT_RGB24, 0),
                "make a PNG"));
    std::string bytes(image.cells().size_bytes() + overhead, '\0');
    const Stream stream(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())));
    if (IMG_SavePNG_RW(opaque_copy.get(), stream.get(), 0) != 0) {
        throw Error("cannot make a PNG: {}", SDL_GetError());
    }
    bytes.resize(SDL_RWtell(stream.get()));
    write_file(file, bytes);
}

} // namespace gloam
