#pragma once

#include "core/files.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gloam {

// Untyped data on its way between a file and a type. It keeps the heavy parsers out of headers.
struct Tree {
    struct List {};
    struct Table {};
    using Value = std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double,
                               std::string, List, Table>;

    Value value{};
    std::vector<Tree> children{}; // of a list or a table, in order
    std::string key{};            // its name in the table that holds it
    std::string note{};           // written as a comment, where the format has them
    int line = 0;                 // where it was read

    static Tree list() { return {.value = List{}}; }
    static Tree table() { return {.value = Table{}}; }

    template <class T> [[nodiscard]] bool is() const { return std::holds_alternative<T>(value); }

    Tree& add(std::string_view name, Tree child);
    [[nodiscard]] const Tree* find(std::string_view name) const;
};

// `source` names the text in messages.
Tree parse_toml(std::string_view text, std::string_view source);
Tree read_toml(const Path& file);
std::string to_toml(const Tree& table);

Tree parse_json(std::string_view text);

// One line of JSON.
std::string to_json(const Tree& tree);

} // namespace gloam
