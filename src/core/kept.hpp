#pragma once

#include "core/fields.hpp"
#include "core/geometry.hpp"
#include "core/lexicon.hpp"
#include "core/tree.hpp"

#include <functional>
#include <span>

namespace gloam {

// One value of a save as it is read. Only the game writes saves, so unlike a Reading it is strict
// about form, and takes long lists.
class Kept {
public:
    // What all the values of one save share.
    struct Context {
        const Lexicon* lexicon = nullptr;
        std::size_t bytes_left = 128 * mebibyte;
    };

    Kept(const Tree& tree, Context& context) : tree_(&tree), context_(&context) {}

    [[nodiscard]] const Lexicon& lexicon() const { return *context_->lexicon; }
    [[nodiscard]] const std::string& key() const { return tree_->key; }
    [[nodiscard]] bool is_null() const { return tree_->is<std::monostate>(); }

    [[nodiscard]] bool truth() const;
    [[nodiscard]] double real(Range range) const;
    [[nodiscard]] std::int64_t whole(Range range) const;
    [[nodiscard]] std::uint64_t natural(Range range) const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
    [[nodiscard]] std::size_t id(const Lexicon::Kind& kind) const;

    // How many parts it has, if it is that.
    [[nodiscard]] std::size_t list(std::size_t most = SIZE_MAX) const;
    [[nodiscard]] std::size_t table() const;

    // Each lasts no longer than this does.
    [[nodiscard]] Kept part(std::size_t index) const;
    [[nodiscard]] Kept member(std::string_view name) const;

    // Calls fill(length, index) for each run of a grid, whose lengths must come to `cells`.
    void each_run(std::size_t cells, std::size_t values,
                  const std::function<void(std::size_t, std::size_t)>& fill) const;

    // Counts memory before it is taken, so that a small file can't ask for a great deal.
    void spend(std::size_t bytes) const;
    [[nodiscard]] std::size_t bytes_left() const { return context_->bytes_left; }

    [[noreturn]] void fail(std::string_view problem) const;

private:
    [[nodiscard]] std::string path() const;
    void hold_to(double value, Range range) const;

    const Tree* tree_;
    Context* context_;
    const Kept* parent_ = nullptr;
    std::size_t index_ = 0;
};

} // namespace gloam
