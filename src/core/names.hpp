#pragma once

// What players type for each other to read.

#include <span>
#include <string>
#include <string_view>

namespace gloam {

inline constexpr std::size_t longest_name = 16; // letters

// Valid UTF-8 on one line, with nothing invisible in it, and at most that many whole letters.
std::string cleaned(std::string_view typed, std::size_t most_letters);

// Whether two clean names could be taken for each other, as "Wren", "wren" and Cyrillic "Wrеn" can.
bool look_alike(std::string_view a, std::string_view b);

// The name made clean, and numbered if it looks like one that is taken.
std::string distinct_name(std::string_view typed, std::span<const std::string> taken);

} // namespace gloam
