#include "core/reading.hpp"

#include "core/error.hpp"
#include "core/overloaded.hpp"

#include <cmath>

namespace gloam {
namespace {

constexpr std::size_t most_entries = 1000;

std::optional<double> number_in(const Tree& tree) {
    using Number = std::optional<double>;
    return on(
        tree.value, [](double real) { return Number(real); },
        [](std::int64_t whole) { return Number(static_cast<double>(whole)); },
        [](std::uint64_t whole) { return Number(static_cast<double>(whole)); },
        [](const std::string& text) { return parse_number<double>(trimmed(text)); },
        [](const auto&) { return Number(); });
}

} // namespace

bool Reading::truth() const {
    if (const auto* truth = std::get_if<bool>(&tree_->value)) return *truth;
    if (const auto* text = std::get_if<std::string>(&tree_->value)) {
        if (same_name(trimmed(*text), "true")) return true;
        if (same_name(trimmed(*text), "false")) return false;
    }
    fail("must be true or false");
}

double Reading::number(Range range) const {
    const auto number = number_in(*tree_);
    if (const auto* text = std::get_if<std::string>(&tree_->value)) {
        if (const auto mend = suggest_decimal_point(trimmed(*text))) fail("has a comma; " + *mend);
    }
    if (!number || !std::isfinite(*number)) fail("must be a number, such as 2 or 0.5");
    if (*number < range.low || *number > range.high) {
        fail(fmt::format("is {}, but must be from {:g} to {:g}", *number, range.low, range.high));
    }
    return *number;
}

std::int64_t Reading::whole_number(Range range) const {
    const double value = number(range);
    if (value != std::floor(value)) fail(fmt::format("is {}, but must be a whole number", value));
    return static_cast<std::int64_t>(value);
}

std::string Reading::text() const {
    const auto* text = std::get_if<std::string>(&tree_->value);
    if (text == nullptr) fail("must be text in quotes");
    return *text;
}

Vec2 Reading::pair(Range range) const {
    if (tree_->children.size() != 2) fail("must be two numbers, such as [1, 0.5]");
    const auto parts = list();
    return {parts[0].number(range), parts[1].number(range)};
}

Rgb Reading::colour() const {
    if (tree_->is<Tree::List>() && tree_->children.size() == 3) {
        constexpr Range brightness{0, 4};
        const auto parts = list();
        return {parts[0].number(brightness), parts[1].number(brightness),
                parts[2].number(brightness)};
    }
    const auto* text = std::get_if<std::string>(&tree_->value);
    if (text != nullptr && text->size() == 7 && text->starts_with('#')) {
        if (const auto hex = parse_number<std::uint32_t>(text->substr(1), 16)) return rgb(*hex);
    }
    fail("must be a colour, such as \"#ff8800\" or [1, 0.5, 0]");
}

std::size_t Reading::choice(std::span<const std::string> known) const {
    const std::string given = text();
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (same_name(known[i], trimmed(given))) return i;
    }
    fail(fmt::format("can't be {}; {}", in_quotes(given), suggest(given, known)));
}

std::vector<Reading> Reading::list() const {
    if (!tree_->is<Tree::List>()) fail("must be a list, in square brackets");
    return children();
}

std::vector<Reading> Reading::table() const {
    if (!tree_->is<Tree::Table>()) fail("must be a [section] with names and values of its own");
    auto members = children();
    for (const Reading& member : members) {
        if (tree_->find(member.key()) != member.tree_) member.fail("is given twice; keep one");
    }
    return members;
}

std::size_t Reading::kind(std::span<const std::string> known) const {
    for (const Reading& member : table()) {
        if (same_name(member.key(), "type")) return member.choice(known);
    }
    fail(fmt::format("needs a type; {}", suggest("", known)));
}

void Reading::fail(std::string_view problem) const {
    const std::string line = tree_->line > 0 ? fmt::format(":{}", tree_->line) : "";
    throw Error("{}{}: {} {}", source_, line, in_quotes(path_), problem);
}

void Reading::fail_as_unknown(std::span<const std::string> known) const {
    fail(fmt::format("is not a known name; {}", suggest(key(), known)));
}

std::vector<Reading> Reading::children() const {
    if (tree_->children.size() > most_entries) {
        fail(fmt::format("has more than the limit of {} entries", most_entries));
    }
    std::vector<Reading> all;
    for (const Tree& child : tree_->children) {
        const bool needs_dot = !path_.empty() && !child.key.empty();
        all.emplace_back(child, source_).path_ = path_ + (needs_dot ? "." : "") + child.key;
    }
    return all;
}

} // namespace gloam
