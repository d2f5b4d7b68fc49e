#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace gloam {

// A grid as rows of bits, one for each blocked cell, for scanning 56 cells at a time in one
// direction. It is walled all round.
class Lanes {
public:
    struct Stop {
        int steps = 0;
        bool blocked = false; // or else a side lane opens there
    };

    Lanes() = default;
    Lanes(int count, int length)
        : stride_(length / 8 + 16), bits_(static_cast<std::size_t>(count + 2) * stride_, 0xff) {}

    void set(int lane, int place, bool is_open) {
        std::uint8_t& byte = bits_[byte_of(lane, place)];
        const unsigned bit = 1U << bit_of(place);
        byte = static_cast<std::uint8_t>(is_open ? byte & ~bit : byte | bit);
    }
    [[nodiscard]] bool is_open(int lane, int place) const {
        return (bits_[byte_of(lane, place)] >> bit_of(place) & 1) == 0;
    }

    // The first cell after `place` that is blocked, or beside which a wall has just ended.
    [[nodiscard]] Stop scan(int lane, int place) const {
        constexpr int width = 56;
        constexpr std::uint64_t ahead = ((std::uint64_t{1} << width) - 1) << 1U;
        for (int passed = 0;; passed += width) {
            const std::uint64_t own = window(lane, place + passed);
            const std::uint64_t left = window(lane - 1, place + passed);
            const std::uint64_t right = window(lane + 1, place + passed);
            const auto stops = (own | (~left & left << 1U) | (~right & right << 1U)) & ahead;
            if (stops == 0) continue;
            const int steps = std::countr_zero(stops);
            return {passed + steps, (own >> steps & 1U) != 0};
        }
    }

private:
    static_assert(std::endian::native == std::endian::little);

    static int bit_of(int place) { return (place + 1) & 7; }
    [[nodiscard]] std::size_t byte_of(int lane, int place) const {
        return static_cast<std::size_t>(lane + 1) * stride_ + ((place + 1) >> 3);
    }
    [[nodiscard]] std::uint64_t window(int lane, int place) const {
        std::uint64_t word = 0;
        std::memcpy(&word, &bits_[byte_of(lane, place)], sizeof word);
        return word >> bit_of(place);
    }

    int stride_ = 0;
    std::vector<std::uint8_t> bits_;
};

} // namespace gloam
