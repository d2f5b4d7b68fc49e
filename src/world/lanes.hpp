#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace gloam {

// A grid as rows of bits, for scanning 56 cells at a time in one direction. It is walled all round.
class Lanes {
public:
    Lanes() = default;
    Lanes(int count, int length)
        : count_(count), stride_(length / 8 + 16),
          blocked_(static_cast<std::size_t>(count + 2) * stride_, 0xff), stops_(blocked_) {}

    // That lane and the two beside it must then be surveyed.
    void set(int lane, int place, bool is_open) {
        std::uint8_t& byte = blocked_[byte_of(lane, place)];
        const unsigned bit = 1U << bit_of(place);
        byte = static_cast<std::uint8_t>(is_open ? byte & ~bit : byte | bit);
    }

    // Marks the cells of those lanes that are blocked, or beside which a wall has just ended.
    void survey(int first, int last) {
        for (int lane = std::max(first, 0); lane <= std::min(last, count_ - 1); ++lane) {
            const std::size_t start = byte_of(lane, -1);
            for (std::size_t i = start; i < start + stride_; ++i) {
                stops_[i] = static_cast<std::uint8_t>(blocked_[i] | openings(i - stride_) |
                                                      openings(i + stride_));
            }
        }
    }

    [[nodiscard]] bool is_open(int lane, int place) const {
        return (blocked_[byte_of(lane, place)] >> bit_of(place) & 1) == 0;
    }

    // The steps to the first such cell after `place`.
    [[nodiscard]] int scan(int lane, int place) const {
        constexpr int width = 56;
        for (int steps = 1;; steps += width) {
            std::uint64_t word = 0;
            std::memcpy(&word, &stops_[byte_of(lane, place + steps)], sizeof word);
            word >>= bit_of(place + steps);
            if (word != 0) return steps + std::countr_zero(word);
        }
    }

private:
    static_assert(std::endian::native == std::endian::little);

    static int bit_of(int place) { return (place + 1) & 7; }
    [[nodiscard]] std::size_t byte_of(int lane, int place) const {
        return static_cast<std::size_t>(lane + 1) * stride_ + ((place + 1) >> 3);
    }
    [[nodiscard]] int openings(std::size_t byte) const {
        const int carried = byte == 0 ? 1 : blocked_[byte - 1] >> 7;
        return ~blocked_[byte] & (blocked_[byte] << 1 | carried);
    }

    int count_ = 0;
    int stride_ = 0;
    std::vector<std::uint8_t> blocked_;
    std::vector<std::uint8_t> stops_;
};

} // namespace gloam
