#pragma once

#include "stage/lettering.hpp"

namespace gloam::theme {

inline constexpr Rgb parchment = rgb(0xf0dcb0);
inline constexpr Rgb bright = rgb(0xfff4e0);
inline constexpr Rgb muted = rgb(0xb0a0c0);
inline constexpr Rgb gold = rgb(0xffd98a);
inline constexpr Rgb trim = rgb(0xc9a25e);
inline constexpr Rgb alarm = rgb(0xff9a8a);
inline constexpr Rgb assent = rgb(0x9ae6a8);
inline constexpr Rgb ghostly = rgb(0x9cc8f0);
inline constexpr Rgb night = rgb(0x140f22);

inline constexpr TextStyle title{.size = 40, .colour = opaque(gold)};
inline constexpr TextStyle heading{.size = 28, .colour = opaque(gold)};
inline constexpr TextStyle body{.size = 19, .colour = opaque(parchment)};
inline constexpr TextStyle small{.size = 15, .colour = opaque(parchment)};
inline constexpr TextStyle aside{.size = 19, .colour = opaque(parchment), .face = Face::italic};

constexpr TextStyle aligned(TextStyle style, Align align) {
    style.align = align;
    return style;
}

constexpr TextStyle coloured(TextStyle style, Rgb colour, float alpha = 1) {
    style.colour = faded(colour, alpha);
    return style;
}

constexpr TextStyle no_wider(TextStyle style, float widest) {
    style.widest = widest;
    return style;
}

} // namespace gloam::theme
