#include "match/translation.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"

namespace gloam {
namespace {

constexpr std::size_t most_layout_tables = 64;
constexpr std::size_t most_layout_columns = 1024;

template <class T, class... Projection>
std::optional<std::size_t> place_of_name(std::span<const T> list, const std::string& name,
                                         Projection... projection) {
    const auto found = std::ranges::find(list, name, projection...);
    if (found == list.end()) return std::nullopt;
    return found - list.begin();
}

Column column_from(const Reading& in) {
    Column column{in.key()};
    for (const Reading& member : in.table()) {
        if (member.key() == "step") column.step = member.number({1e-9, 1e9});
        if (member.key() == "choices") decode(member, column.choices);
    }
    return column;
}

} // namespace

Tree layout_as_tree(const Layout& layout) {
    Tree tables = Tree::table();
    for (const TableLayout& table : layout) {
        Tree& columns = tables.add(table.name, Tree::table());
        for (const Column& column : table.columns) {
            Tree& entry = columns.add(column.name, Tree::table());
            entry.add("step", encode(column.step));
            if (!column.choices.empty()) entry.add("choices", encode(column.choices));
        }
    }
    return tables;
}

Layout layout_from(const Reading& in) {
    Layout layout;
    std::size_t columns = 0;
    for (const Reading& table : in.table()) {
        layout.push_back({table.key()});
        for (const Reading& column : table.table())
            layout.back().columns.push_back(column_from(column));
        columns += layout.back().columns.size();
        if (layout.size() > most_layout_tables || columns > most_layout_columns)
            in.fail("has too many tables or columns");
    }
    return layout;
}

Translation::Translation(const Layout& from, const Layout& to) {
    for (const TableLayout& wanted : to) {
        TableSource source{place_of_name(std::span(from), wanted.name, &TableLayout::name)};
        std::span<const Column> offered;
        if (source.table) offered = from[*source.table].columns;
        for (const Column& column : wanted.columns)
            source.columns.push_back(source_of(column, offered));
        tables_.push_back(std::move(source));
    }
}

Translation::ColumnSource Translation::source_of(const Column& wanted,
                                                 std::span<const Column> offered) {
    ColumnSource source{place_of_name(offered, wanted.name, &Column::name), wanted.usual};
    if (!source.column) return source;
    const Column& old = offered[*source.column];
    source.scale = old.step / wanted.step;
    for (const std::string& choice : old.choices) {
        const auto now = place_of_name(std::span(wanted.choices), choice);
        source.choices.push_back(now ? static_cast<std::int32_t>(*now) : wanted.usual);
    }
    return source;
}

std::int32_t Translation::ColumnSource::value_in(std::span<const std::int32_t> row) const {
    if (!column) return usual;
    const std::int32_t value = row[*column];
    if (choices.empty()) return scale == 1 ? value : transcribing::in_steps(value * scale, 1);
    if (value < 0 || value >= std::ssize(choices))
        throw Error("the data holds a choice that has no name");
    return choices[value];
}

Sheet Translation::of(const Sheet& sheet) const {
    Sheet result;
    result.reserve(tables_.size());
    for (const TableSource& source : tables_) {
        const Table none;
        const Table& old = source.table ? sheet[*source.table] : none;
        Table table{source.columns.size(), {}};
        table.cells.reserve(old.rows() * table.width);
        for (std::size_t row = 0; row < old.rows(); ++row) {
            for (const ColumnSource& column : source.columns)
                table.cells.push_back(column.value_in(old.row(row)));
        }
        result.push_back(std::move(table));
    }
    return result;
}

} // namespace gloam
