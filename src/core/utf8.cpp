#include "core/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <vector>

namespace gloam {

std::u32string code_points(std::string_view text, std::optional<char32_t> stand_in) {
    const std::vector<utf8proc_uint8_t> bytes(text.begin(), text.end());
    std::u32string letters;
    for (std::ptrdiff_t at = 0; at < std::ssize(bytes);) {
        utf8proc_int32_t letter = 0;
        const auto length = utf8proc_iterate(&bytes[at], std::ssize(bytes) - at, &letter);
        if (length > 0) {
            letters += static_cast<char32_t>(letter);
        } else if (stand_in) {
            letters += *stand_in;
        }
        at += std::max<std::ptrdiff_t>(length, 1);
    }
    return letters;
}

void append_utf8(std::string& text, char32_t letter) {
    if (letter < 0x80) {
        text.push_back(static_cast<char>(letter));
        return;
    }
    if (!utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(letter))) letter = unknown_letter;
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(letter), bytes.data());
    // Appending the range would build a string for each letter.
    for (int i = 0; i < length; ++i) text.push_back(static_cast<char>(bytes[i]));
}

char32_t capital_of(char32_t letter) {
    return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(letter)));
}

} // namespace gloam
