#pragma once

#include "core/geometry.hpp"

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace gloam {

// A SplitMix64 generator with distributions of its own, since the standard library's differ
// between platforms. It is plain data, so a copied State continues identically.
class Random {
public:
    Random() = default;

    // Each stream of a seed is unrelated to the others.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(mixed(mixed(seed) + stream)) {}

    std::uint64_t next() { return mixed(state_ += 0x9e3779b97f4a7c15U); }

    // From 0 up to, but not including, 1.
    float unit() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }
    float between(float low, float high) { return low + (high - low) * unit(); }
    float spread(float most) { return between(-most, most); }
    bool chance(float probability) { return unit() < probability; }

    // From 0 up to, but not including, `count`, which must fit in 32 bits.
    std::size_t below(std::size_t count) { return (next() >> 32U) * count >> 32U; }

    Vec2 direction() { return heading(between(0, full_turn)); }
    Vec2 in_disc(float radius) {
        const float distance = radius * std::sqrt(unit());
        return direction() * distance;
    }
    Vec2 in_rect(const Rect& rect) {
        return {between(rect.min.x, rect.max.x), between(rect.min.y, rect.max.y)};
    }

    const auto& pick(const auto& choices) { return choices[below(std::size(choices))]; }

    void shuffle(auto& items) {
        for (std::size_t left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

    bool operator==(const Random&) const = default;

private:
    static constexpr std::uint64_t mixed(std::uint64_t x) {
        x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9U;
        x = (x ^ (x >> 27U)) * 0x94d049bb133111ebU;
        return x ^ (x >> 31U);
    }

    std::uint64_t state_ = 0;
};

// A stream that belongs to one cell, for scenery that must look the same whenever it is drawn.
inline Random random_at(Cell cell, std::uint64_t stream = 0) {
    const std::uint64_t row = static_cast<std::uint32_t>(cell.y);
    return Random(row << 32U | static_cast<std::uint32_t>(cell.x), stream);
}

} // namespace gloam
