#pragma once

#include "world/tiled/allowance.hpp"
#include "world/tiled/description.hpp"

namespace gloam::tiled {

Description describe_file(const Path& file, Allowance& allowance);

// The text may not refer to any tileset or template, and its images are ignored.
Description describe_text(std::string text, std::string_view source, Allowance& allowance);

} // namespace gloam::tiled
