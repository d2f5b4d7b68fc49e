#include "core/flatten.hpp"

#include <fmt/format.h>

namespace gloam {

Sheet empty_sheet(const Layout& layout) {
    Sheet sheet;
    sheet.reserve(layout.size());
    for (const TableLayout& table : layout) sheet.push_back({table.columns.size(), {}});
    return sheet;
}

std::int32_t Surveyor::cell(std::int32_t value, const CellKind& kind) {
    layout[table_].columns.push_back(
        {path(), kind.step, {kind.names.begin(), kind.names.end()}, value});
    return value;
}

std::string Surveyor::path() const { return fmt::format("{}", fmt::join(path_, ".")); }

} // namespace gloam
