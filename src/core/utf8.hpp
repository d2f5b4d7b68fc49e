#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gloam {

// What stands for a letter that can't be read or shown.
inline constexpr char32_t unknown_letter = 0xfffd;

// Each byte that is no UTF-8 becomes `stand_in`, or with none is passed over.
std::u32string code_points(std::string_view text, std::optional<char32_t> stand_in = {});

// A number that is no letter becomes `unknown_letter`.
void append_utf8(std::string& text, char32_t letter);

// A letter's capital in any script, or else the letter itself.
char32_t capital_of(char32_t letter);

} // namespace gloam
