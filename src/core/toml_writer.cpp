// toml++ can't write comments, and the comments are what make a printed rules file readable.

#include "core/text.hpp"
#include "core/tree.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gloam {
namespace {

constexpr int note_column = 28;

bool is_list_of_tables(const Tree& tree) {
    return tree.is<Tree::List>() && !tree.children.empty() && tree.children[0].is<Tree::Table>();
}

bool fits_on_a_line(const Tree& tree) {
    return !tree.is<Tree::Table>() && !is_list_of_tables(tree) && !tree.is<std::monostate>();
}

// Outside tables, TOML's values are written as JSON's are, but for one more letter to escape.
std::string value_text(const Tree& value) { return replaced(to_json(value), "\x7f", "\\u007f"); }

std::string key_text(const std::string& key) {
    const bool bare = !key.empty() && std::ranges::all_of(key, [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
    });
    return bare ? key : value_text({.value = key});
}

void write_line(std::string& out, const std::string& text, const std::string& note) {
    out += note.empty() ? text : fmt::format("{:<{}} # {}", text, note_column - 1, note);
    out += '\n';
}

void write_table(std::string& out, const Tree& table, const std::string& prefix) {
    for (const Tree& child : table.children) {
        if (!fits_on_a_line(child)) continue;
        write_line(out, fmt::format("{} = {}", key_text(child.key), value_text(child)), child.note);
    }
    for (const Tree& child : table.children) {
        const std::string path = prefix + key_text(child.key);
        if (child.is<Tree::Table>()) {
            if (!out.empty()) out += '\n';
            write_line(out, fmt::format("[{}]", path), child.note);
            write_table(out, child, path + '.');
        } else if (is_list_of_tables(child)) {
            for (const Tree& entry : child.children) {
                write_line(out, fmt::format("[[{}]]", path), "");
                write_table(out, entry, path + '.');
            }
        }
    }
}

} // namespace

std::string to_toml(const Tree& table) {
    std::string out;
    write_table(out, table, "");
    return out;
}

} // namespace gloam
