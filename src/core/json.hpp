#pragma once

#include "core/tree.hpp"

namespace gloam {

// As parse_json, for a text that may be longer than a message. Each value, name and bracket is a
// part.
Tree parse_long_json(std::string_view text, std::size_t most_parts);

} // namespace gloam
