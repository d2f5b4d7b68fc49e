#pragma once

#include "match/records.hpp"
#include "stage/stage.hpp"

namespace gloam {

// One board under its name, with as many of its best as fit. `marked` is a place in it, which is
// lit, and shown even if it is further down.
void draw_record_list(Stage& stage, std::span<const Record> board, const Rect& area,
                      std::optional<std::size_t> marked = {});

} // namespace gloam
