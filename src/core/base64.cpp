#include "core/base64.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace gloam {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t base64_filler = 64;
constexpr std::uint8_t base64_stray = 65;

constexpr auto base64_values = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(base64_stray);
    for (const unsigned char filler : std::string_view(" \t\r\n=\\"))
        values[filler] = base64_filler;
    std::uint8_t value = 0;
    for (const unsigned char digit : base64_digits) values[digit] = value++;
    return values;
}();

} // namespace

std::string to_base64(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 4);
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const unsigned char byte : bytes) {
        bits = bits << 8U | byte;
        for (held += 8; held >= 6; held -= 6) text += base64_digits[bits >> (held - 6) & 63U];
    }
    if (held > 0) text += base64_digits[bits << (6 - held) & 63U];
    while (text.size() % 4 != 0) text += '=';
    return text;
}

std::optional<std::string> from_base64(std::string_view text, std::size_t limit) {
    std::string bytes(std::min(text.size(), limit), '\0');
    std::size_t size = 0;
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const unsigned char letter : text) {
        const std::uint8_t value = base64_values[letter];
        if (value == base64_stray) return std::nullopt;
        if (value == base64_filler) continue;
        bits = bits << 6U | value;
        held += 6;
        if (held < 8) continue;
        if (size == limit) return std::nullopt;
        held -= 8;
        bytes[size++] = static_cast<char>(bits >> held);
    }
    bytes.resize(size);
    return bytes;
}

} // namespace gloam
