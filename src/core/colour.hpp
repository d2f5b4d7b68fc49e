#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>

namespace gloam {

// Channels run from 0 to 1, and beyond for light. Alpha is not premultiplied.
using Rgb = glm::vec3;
using Rgba = glm::vec4;

constexpr Rgb rgb(std::uint32_t hex) {
    const auto channel = [hex](unsigned shift) {
        return static_cast<float>(hex >> shift & 0xffU) / 255;
    };
    return {channel(16), channel(8), channel(0)};
}

constexpr Rgba faded(Rgb colour, float alpha) { return {colour.x, colour.y, colour.z, alpha}; }
constexpr Rgba opaque(Rgb colour) { return faded(colour, 1); }

inline constexpr Rgb white{1, 1, 1};

} // namespace gloam
