#pragma once

// Between a typed value and its Sheet.

#include "core/error.hpp"
#include "core/sheet.hpp"
#include "core/transcribe.hpp"

namespace gloam {

// The names of a Sheet's numbers, by which a file that was written with other fields is read.
struct Column {
    std::string name; // such as "body.at.x"
    double step = 1;
    std::vector<std::string> choices{};
    std::int32_t usual = 0; // in a value that is made by default

    bool operator==(const Column&) const = default;
};

struct TableLayout {
    std::string name;
    std::vector<Column> columns{};

    bool operator==(const TableLayout&) const = default;
};

using Layout = std::vector<TableLayout>;

Sheet empty_sheet(const Layout& layout);

class Surveyor {
public:
    static constexpr bool reads = false;

    std::int32_t cell(std::int32_t value, const CellKind& kind);
    void enter(std::string_view name) { path_.push_back(name); }
    void leave() { path_.pop_back(); }
    void check(const auto& /*value*/) {}

    template <class T> void list(const std::vector<T>& /*values*/, Range range) {
        if (table_ != 0) throw Error("{} is a list within a list", path());
        table_ = layout.size();
        layout.push_back({path()});
        const T usual{};
        transcribe(*this, usual, range);
        table_ = 0;
    }

    Layout layout{1};

private:
    [[nodiscard]] std::string path() const;

    std::vector<std::string_view> path_;
    std::size_t table_ = 0;
};

template <class T> const Layout& layout_of() {
    static const Layout layout = [] {
        Surveyor surveyor;
        const T usual{};
        transcribe(surveyor, usual);
        return surveyor.layout;
    }();
    return layout;
}

class Flattener {
public:
    static constexpr bool reads = false;

    explicit Flattener(Sheet& sheet) : sheet_(&sheet), table_(sheet.data()) {}

    std::int32_t cell(std::int32_t value, const CellKind& /*kind*/) {
        return table_->cells.emplace_back(value);
    }
    void plain_cell(std::int32_t value) { table_->cells.push_back(value); }
    void enter(std::string_view /*name*/) {}
    void leave() {}
    void check(const auto& /*value*/) {}

    template <class T> void list(const std::vector<T>& values, Range range) {
        table_ = &sheet_->at(++lists_);
        for (const T& value : std::span(values).first(std::min(values.size(), most_rows)))
            transcribe(*this, value, range);
        table_ = sheet_->data();
    }

private:
    Sheet* sheet_;
    Table* table_;
    std::size_t lists_ = 0;
};

// Writes over `sheet`, keeping its storage.
template <class T> void flatten(const T& value, Sheet& sheet) {
    if (sheet.empty()) sheet = empty_sheet(layout_of<T>());
    for (Table& table : sheet) table.cells.clear();
    Flattener flattener(sheet);
    transcribe(flattener, value);
}

template <class T> Sheet flattened(const T& value) {
    Sheet sheet;
    flatten(value, sheet);
    return sheet;
}

template <class Check> class Unflattener {
public:
    static constexpr bool reads = true;

    Unflattener(const Sheet& sheet, const Check& check)
        : sheet_(&sheet), check_(&check), cells_(sheet.at(0).cells) {}

    std::int32_t cell(std::int32_t /*given*/, const CellKind& kind) {
        if (cells_.empty()) throw Error("the data lacks a row");
        const std::int32_t value = cells_.front();
        if (value < kind.low || value > kind.high)
            throw Error("the data holds a number out of its range");
        cells_ = cells_.subspan(1);
        return value;
    }
    void enter(std::string_view /*name*/) {}
    void leave() {}

    template <class T> void check(const T& value) {
        if constexpr (requires {
                          { check_->allows(value) } -> std::same_as<bool>;
                      }) {
            if (!check_->allows(value))
                throw Error("the data speaks of something that isn't in the match");
        }
    }

    template <class T> void list(std::vector<T>& values, Range range) {
        const Table& table = sheet_->at(++lists_);
        const auto rest = std::exchange(cells_, table.cells);
        values.resize(table.rows());
        for (T& value : values) transcribe(*this, value, range);
        cells_ = rest;
    }

private:
    const Sheet* sheet_;
    const Check* check_;
    std::span<const std::int32_t> cells_;
    std::size_t lists_ = 0;
};

// Every number is held to its range, and every part to check.allows(part) where that exists.
template <class T, class Check = std::monostate>
T unflattened(const Sheet& sheet, const Check& check = {}) {
    T value{};
    Unflattener<Check> unflattener(sheet, check);
    transcribe(unflattener, value);
    return value;
}

} // namespace gloam
