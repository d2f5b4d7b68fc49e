#pragma once

#include "core/flatten.hpp"
#include "core/reading.hpp"

namespace gloam {

// A Layout as a file holds it. One that is too large is an Error.
Tree layout_as_tree(const Layout& layout);
Layout layout_from(const Reading& in);

// Turns sheets of one Layout into sheets of another, going by the names of tables, columns and
// choices. What the first lacks takes its usual value, and what only it has is left out.
class Translation {
public:
    Translation(const Layout& from, const Layout& to);

    [[nodiscard]] Sheet of(const Sheet& sheet) const;

private:
    struct ColumnSource {
        std::optional<std::size_t> column{};
        std::int32_t usual = 0;
        double scale = 1;
        std::vector<std::int32_t> choices{}; // the new number of each old one

        [[nodiscard]] std::int32_t value_in(std::span<const std::int32_t> row) const;
    };
    struct TableSource {
        std::optional<std::size_t> table{};
        std::vector<ColumnSource> columns{};
    };

    static ColumnSource source_of(const Column& wanted, std::span<const Column> offered);

    std::vector<TableSource> tables_;
};

} // namespace gloam
