#pragma once

#include "core/colour.hpp"
#include "world/tiled.hpp"
#include "world/tiled/document.hpp"

#include <optional>

namespace gloam::tiled {

// An element's class and properties, over those that it inherits.
Labels read_labels(const Document& file, Node node, Allowance& allowance, Labels inherited = {});

// The memory that a copy takes.
std::size_t cost_of(const Labels& labels);

// #RRGGBB or #AARRGGBB. Anything else is no colour, as it is to Tiled.
std::optional<Rgba> colour_in(Node node, const char* name);

} // namespace gloam::tiled
