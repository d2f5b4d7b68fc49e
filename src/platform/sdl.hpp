#pragma once

// For this folder's sources only: no other header names SDL's functions.

#include "core/error.hpp"
#include "platform/image.hpp"

#include <SDL.h>

#include <memory>

namespace gloam {

struct FreeSurface {
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
};
using OwnedSurface = std::unique_ptr<SDL_Surface, FreeSurface>;

inline constexpr auto pixel_format = SDL_PIXELFORMAT_BGRA32;

// The result of an SDL call that gives null when it fails to `act`.
template <class T> T* checked(T* result, std::string_view act) {
    if (result == nullptr) throw Error("cannot {}: {}", act, SDL_GetError());
    return result;
}

Image image_of(const OwnedSurface& surface);

// A surface over the image's own pixels.
OwnedSurface surface_over(Image& image);

} // namespace gloam
