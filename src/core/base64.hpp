#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gloam {

std::string to_base64(std::string_view bytes);

// Steps over white space, padding and the backslashes that JSON may put before a slash. Gives
// nothing for any other stray letter, or for more than `limit` bytes.
std::optional<std::string> from_base64(std::string_view text, std::size_t limit);

} // namespace gloam
