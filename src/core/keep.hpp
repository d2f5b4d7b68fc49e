#pragma once

// The encoding for saves. Unlike `encode`, which writes for people, it loses no bit of anything.
// core/restore.hpp reads it.

#include "core/grid.hpp"
#include "core/lexicon.hpp"
#include "core/random.hpp"
#include "core/transcribe.hpp"
#include "core/tree.hpp"

#include <bit>

namespace gloam {

template <class T> Tree keep(const T& value, const Lexicon& lexicon);

namespace keeping {

Tree real(double value);
Tree id(std::size_t index, const Lexicon::Kind& kind);

// Gathers a grid's cells as the values that occur, and runs of them: "12x0 3x1".
class Runs {
public:
    void add(Tree cell);
    void lengthen() { ++length_; }
    Tree finish(Cell size);

private:
    void end_run();

    Tree values_ = Tree::list();
    std::map<std::string, std::size_t> index_by_json_;
    std::string runs_;
    std::size_t index_ = 0;
    std::size_t length_ = 0;
};

Tree list(const auto& entries, const Lexicon& lexicon) {
    Tree tree = Tree::list();
    tree.children.reserve(std::size(entries));
    for (const auto& entry : entries) tree.children.push_back(keep(entry, lexicon));
    return tree;
}

template <class Record> Tree record(const Record& value, const Lexicon& lexicon) {
    Tree table = Tree::table();
    if constexpr (!std::is_empty_v<Record>) {
        each_field(value, [&](std::string_view name, const auto& field, Range, std::string_view) {
            table.add(name, keep(field, lexicon));
        });
    }
    return table;
}

template <class T> Tree scalar(T value) {
    if constexpr (std::is_same_v<T, bool>) {
        return {.value = value};
    } else if constexpr (std::is_enum_v<T>) {
        return {.value = std::string(name_of(value))};
    } else if constexpr (std::is_floating_point_v<T>) {
        return real(value);
    } else if constexpr (std::is_signed_v<T>) {
        return {.value = std::int64_t{value}};
    } else {
        return {.value = std::uint64_t{value}};
    }
}

// It spares encoding most cells of a large grid of Ids.
template <class T> bool repeats_its_neighbour(const Grid<T>& grid, const T& cell) {
    if constexpr (is_a<T, Id>) return &cell != grid.cells().data() && cell == *std::prev(&cell);
    return false;
}

template <class T> Tree holder(const T& value, const Lexicon& lexicon) {
    if constexpr (is_a<T, std::optional>) {
        return value ? keep(*value, lexicon) : Tree();
    } else if constexpr (is_a<T, Shared>) {
        return keep(*value, lexicon);
    } else if constexpr (is_a<T, std::vector> || transcribing::is_array<T>) {
        return list(value, lexicon);
    } else if constexpr (transcribing::is_bitset<T>) {
        Tree members = Tree::list();
        for (std::size_t i = 0; i < value.size(); ++i) {
            if (value[i]) members.children.push_back(scalar(i));
        }
        return members;
    } else if constexpr (is_a<T, Grid>) {
        Runs runs;
        for (const auto& cell : value.cells()) {
            if (repeats_its_neighbour(value, cell)) {
                runs.lengthen();
            } else {
                runs.add(keep(cell, lexicon));
            }
        }
        return runs.finish(value.size());
    } else if constexpr (is_a<T, std::variant>) {
        Tree table = Tree::table();
        std::visit([&](const auto& kind) { table.add(kind.name, record(kind, lexicon)); }, value);
        return table;
    } else {
        return record(value, lexicon);
    }
}

} // namespace keeping

template <class T> Tree keep(const T& value, const Lexicon& lexicon) {
    if constexpr (std::is_scalar_v<T>) {
        return keeping::scalar(value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        return {.value = value};
    } else if constexpr (is_a<T, std::chrono::duration>) {
        return keeping::scalar(value.count());
    } else if constexpr (std::is_same_v<T, Degrees>) {
        return keeping::real(value.value);
    } else if constexpr (std::is_same_v<T, Random>) {
        return keeping::scalar(std::bit_cast<std::uint64_t>(value));
    } else if constexpr (is_a<T, Id>) {
        return keeping::id(value, lexicon.of<T>());
    } else if constexpr (std::is_same_v<T, Vec2> || std::is_same_v<T, Cell>) {
        return keeping::list(std::array{value.x, value.y}, lexicon);
    } else if constexpr (std::is_same_v<T, Rect>) {
        return keeping::list(std::array{value.min, value.max}, lexicon);
    } else {
        return keeping::holder(value, lexicon);
    }
}

} // namespace gloam
