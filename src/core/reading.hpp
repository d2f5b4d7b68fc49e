#pragma once

#include "core/colour.hpp"
#include "core/fields.hpp"
#include "core/geometry.hpp"
#include "core/tree.hpp"

#include <span>
#include <string>
#include <string_view>

namespace gloam {

// One value of a file as it is read: forgiving about form (5 for 5.0, a number in quotes, any
// letter case), strict about meaning, and able to say where it stands when it is wrong.
class Reading {
public:
    Reading(const Tree& tree, std::string_view source) : tree_(&tree), source_(source) {}

    [[nodiscard]] const std::string& key() const { return tree_->key; }
    [[nodiscard]] bool is_null() const { return tree_->is<std::monostate>(); }

    [[nodiscard]] bool truth() const;
    [[nodiscard]] double number(Range range) const;
    [[nodiscard]] std::int64_t whole_number(Range range) const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] Vec2 pair(Range range) const;
    [[nodiscard]] Rgb colour() const;
    [[nodiscard]] std::size_t choice(std::span<const std::string> known) const;

    [[nodiscard]] std::vector<Reading> list() const;
    [[nodiscard]] std::vector<Reading> table() const;

    // Which of the known kinds this table names as its `type`.
    [[nodiscard]] std::size_t kind(std::span<const std::string> known) const;

    [[noreturn]] void fail(std::string_view problem) const;
    [[noreturn]] void fail_as_unknown(std::span<const std::string> known) const;

private:
    [[nodiscard]] std::vector<Reading> children() const;

    const Tree* tree_;
    std::string_view source_;
    std::string path_;
};

} // namespace gloam
