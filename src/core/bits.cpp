#include "core/bits.hpp"

#include "core/error.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace gloam {
namespace {

constexpr std::uint64_t low_bits(unsigned count) { return (std::uint64_t{1} << count) - 1; }

// The bits of a number after its leading one.
unsigned tail_length(std::uint64_t value) {
    return static_cast<unsigned>(std::bit_width(value >> 1U));
}

} // namespace

void BitWriter::bits(std::uint32_t value, unsigned count) {
    waiting_ |= (value & low_bits(count)) << waiting_count_;
    waiting_count_ += count;
    if (waiting_count_ >= 32) write_waiting(4);
}

void BitWriter::write_waiting(unsigned bytes) {
    static_assert(std::endian::native == std::endian::little);
    bytes_.append(std::bit_cast<std::array<char, 8>>(waiting_).data(), bytes);
    waiting_ >>= 8 * bytes;
    waiting_count_ -= std::min(waiting_count_, 8 * bytes);
}

// Elias's delta code: the length of the length in unary, then the length, then the number.
void BitWriter::number(std::uint32_t value) {
    const std::uint64_t counted = std::uint64_t{value} + 1;
    const unsigned length = tail_length(counted);
    const unsigned length_length = tail_length(length + 1);
    bits(((length + 1) << 1U | 1U) << length_length, 2 * length_length + 1);
    bits(static_cast<std::uint32_t>(counted), length);
}

std::string BitWriter::finish() && {
    write_waiting((waiting_count_ + 7) / 8);
    return std::move(bytes_);
}

std::uint32_t BitReader::bits(unsigned count) {
    for (; waiting_count_ < count; waiting_count_ += 8) {
        if (bytes_.empty()) throw Error("the data is cut short");
        waiting_ |= std::uint64_t{static_cast<unsigned char>(bytes_.front())} << waiting_count_;
        bytes_.remove_prefix(1);
    }
    const auto value = static_cast<std::uint32_t>(waiting_ & low_bits(count));
    waiting_ >>= count;
    waiting_count_ -= count;
    return value;
}

std::uint32_t BitReader::number(std::size_t most) {
    unsigned length_length = 0;
    while (length_length <= 5 && !flag()) ++length_length;
    const unsigned length = (1U << length_length | bits(length_length)) - 1;
    const std::uint64_t value =
        length > 32 ? UINT64_MAX : (std::uint64_t{1} << length | bits(length)) - 1;
    if (value > most) throw Error("the data holds a number that is too large");
    return static_cast<std::uint32_t>(value);
}

} // namespace gloam
