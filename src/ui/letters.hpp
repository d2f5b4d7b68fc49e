#pragma once

// Fitting players' text, which may be of any length and script, into the room that there is.

#include "stage/lettering.hpp"

namespace gloam {

// The whole letters of UTF-8 text, each with its accents.
std::vector<std::string_view> whole_letters(std::string_view text);

// Lines of about `style.widest` at most, broken between words where that can be done.
std::vector<std::string> wrapped(Lettering& lettering, std::string_view text,
                                 const TextStyle& style);

// As much of the text's end as fits in about `style.widest`.
std::string_view tail_that_fits(Lettering& lettering, std::string_view text,
                                const TextStyle& style);

} // namespace gloam
