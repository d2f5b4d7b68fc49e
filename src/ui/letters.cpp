#include "ui/letters.hpp"

#include "core/names.hpp"
#include "core/text.hpp"

#include <ranges>

namespace gloam {
namespace {

bool continues_a_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

// Measuring text renders it, so it is measured by its letters, which are soon all at hand.
float width_of_letter(Lettering& lettering, std::string_view letter, TextStyle style) {
    style.outlined = false;
    return lettering.width(letter, style);
}

} // namespace

std::vector<std::string_view> whole_letters(std::string_view text) {
    std::vector<std::string_view> letters;
    std::size_t start = 0;
    for (std::size_t at = 0, end = 1; at < text.size(); at = end++) {
        while (end < text.size() && continues_a_character(text[end])) ++end;
        const bool stands_alone = end == at + 1 || !cleaned(text.substr(at, end - at), 1).empty();
        if (stands_alone || letters.empty()) {
            letters.emplace_back();
            start = at;
        }
        letters.back() = text.substr(start, end - start);
    }
    return letters;
}

std::vector<std::string> wrapped(Lettering& lettering, std::string_view text,
                                 const TextStyle& style) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::size_t end = 0;
        float width = 0;
        for (const std::string_view letter : whole_letters(text)) {
            width += width_of_letter(lettering, letter, style);
            if (width > style.widest) break;
            end += letter.size();
        }
        const std::size_t space = text.rfind(' ', end);
        if (end < text.size() && space != std::string_view::npos && space > end / 2) end = space;
        lines.emplace_back(text.substr(0, end));
        text = trimmed(text.substr(end));
    }
    return lines;
}

std::string_view tail_that_fits(Lettering& lettering, std::string_view text,
                                const TextStyle& style) {
    const auto letters = whole_letters(text);
    std::size_t start = text.size();
    float width = 0;
    for (const auto letter : letters | std::views::reverse) {
        width += width_of_letter(lettering, letter, style);
        if (width > style.widest) break;
        start -= letter.size();
    }
    return text.substr(start);
}

} // namespace gloam
