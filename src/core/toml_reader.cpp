#include "core/error.hpp"
#include "core/text.hpp"
#include "core/tree.hpp"

#include <toml++/toml.h>

#include <algorithm>

namespace gloam {
namespace {

Tree tree_from(const toml::node& node, std::string_view source, int depth = 0) {
    constexpr int deepest = 32;
    if (depth > deepest) {
        throw Error("{}:{}: values are nested over {} deep", source, node.source().begin.line,
                    deepest);
    }
    const auto inner = [&](const toml::node& child) { return tree_from(child, source, depth + 1); };
    Tree tree;
    if (const auto* table = node.as_table()) {
        tree = Tree::table();
        std::vector<std::pair<const toml::key*, const toml::node*>> members;
        for (const auto& [key, child] : *table) members.emplace_back(&key, &child);
        std::ranges::sort(members, [](const auto& a, const auto& b) {
            return a.first->source().begin < b.first->source().begin;
        });
        for (const auto& [key, child] : members) tree.add(key->str(), inner(*child));
    } else if (const auto* array = node.as_array()) {
        tree = Tree::list();
        for (const toml::node& child : *array) tree.children.push_back(inner(child));
    } else if (const auto* text = node.as_string()) {
        tree.value = text->get();
    } else if (const auto* whole = node.as_integer()) {
        tree.value = whole->get();
    } else if (const auto* real = node.as_floating_point()) {
        tree.value = real->get();
    } else if (const auto* truth = node.as_boolean()) {
        tree.value = truth->get();
    }
    tree.line = static_cast<int>(node.source().begin.line);
    return tree;
}

// The parser builds and frees dotted keys by recursion, with no limit of its own.
void refuse_deep_keys(const std::vector<std::string_view>& lines, std::string_view source) {
    constexpr int most_dots = 200;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (!trimmed(lines[i]).starts_with('#') && std::ranges::count(lines[i], '.') > most_dots) {
            throw Error("{}:{}: more than {} dots on one line; nest less deeply or break it up",
                        source, i + 1, most_dots);
        }
    }
}

// The likely mend for a line that isn't TOML.
std::string mend_for(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) return "write name = value, or [section]";
    const std::string_view value = trimmed(split(line.substr(equals + 1), '#').front());
    if (const auto mend = suggest_decimal_point(value)) return *mend;
    if (same_name(value, "true") || same_name(value, "false")) {
        return fmt::format("write {} in lower case", lower_case(value));
    }
    return "give each name once, numbers like 0.5, and text in straight quotes";
}

} // namespace

Tree parse_toml(std::string_view text, std::string_view source) {
    const auto lines = split(text, '\n');
    refuse_deep_keys(lines, source);
    try {
        return tree_from(toml::parse(text), source);
    } catch (const toml::parse_error& error) {
        const auto number = std::clamp<std::size_t>(error.source().begin.line, 1, lines.size());
        const std::string_view line = trimmed(lines[number - 1]);
        const std::string_view cause = error.description();
        throw Error("{}:{}: cannot read {} ({}); {}", source, number, in_quotes(line),
                    cause.substr(std::min(cause.find(": ") + 2, cause.size())), mend_for(line));
    }
}

Tree read_toml(const Path& file) { return parse_toml(read_text(file, mebibyte), file.string()); }

} // namespace gloam
