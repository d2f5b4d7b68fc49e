#pragma once

#include "core/bits.hpp"

#include <span>
#include <vector>

namespace gloam {

// Rows of quantised numbers, all of one width.
struct Table {
    std::size_t width = 0;
    std::vector<std::int32_t> cells;

    [[nodiscard]] std::size_t rows() const { return width == 0 ? 0 : cells.size() / width; }
    [[nodiscard]] std::span<const std::int32_t> row(std::size_t index) const {
        return std::span(cells).subspan(index * width, width);
    }
    bool operator==(const Table&) const = default;
};

// A value with its types taken off (see transcribe.hpp): one row of its own numbers in the first
// table, and then a table for each of its lists. Snapshots and replays are changes between sheets.
using Sheet = std::vector<Table>;

inline constexpr std::size_t most_rows = 4096;

// Both sheets have the same tables and widths. An unchanged table takes one bit.
void write_changes(BitWriter& out, const Sheet& before, const Sheet& now);
Sheet read_changes(BitReader& in, const Sheet& before);

// The same tables with no rows, against which a sheet is written whole.
Sheet emptied(Sheet sheet);

} // namespace gloam
