#include "core/kept.hpp"

#include "core/overloaded.hpp"

#include <algorithm>

namespace gloam {

bool Kept::truth() const {
    if (!tree_->is<bool>()) fail("is not true or false");
    return std::get<bool>(tree_->value);
}

double Kept::real(Range range) const {
    using Number = std::optional<double>;
    const Number number = on(
        tree_->value, [](double real) { return Number(real); },
        [](std::int64_t whole) { return Number(static_cast<double>(whole)); },
        [](std::uint64_t whole) { return Number(static_cast<double>(whole)); },
        [](const std::string& text) { return parse_number<double>(text); },
        [](const auto&) { return Number(); });
    if (!number) fail("is not a number");
    hold_to(*number, range);
    return *number;
}

std::int64_t Kept::whole(Range range) const {
    if (const auto* const whole = std::get_if<std::int64_t>(&tree_->value)) {
        hold_to(static_cast<double>(*whole), range);
        return *whole;
    }
    const std::uint64_t whole = natural(range);
    if (whole > INT64_MAX) fail("is too large");
    return static_cast<std::int64_t>(whole);
}

std::uint64_t Kept::natural(Range range) const {
    const auto* const with_sign = std::get_if<std::int64_t>(&tree_->value);
    const bool is_natural = with_sign != nullptr ? *with_sign >= 0 : tree_->is<std::uint64_t>();
    if (!is_natural) fail("is not a whole number that it may be");
    const std::uint64_t whole =
        with_sign != nullptr ? *with_sign : std::get<std::uint64_t>(tree_->value);
    hold_to(static_cast<double>(whole), range);
    return whole;
}

const std::string& Kept::text() const {
    if (!tree_->is<std::string>()) fail("is not text");
    return std::get<std::string>(tree_->value);
}

std::size_t Kept::choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text());
    if (found == names.end()) fail("can't be " + in_quotes(text()));
    return found - names.begin();
}

std::size_t Kept::id(const Lexicon::Kind& kind) const {
    if (kind.names.empty()) return natural({0, static_cast<double>(kind.count) - 1});
    const auto found = std::ranges::find(kind.names, text());
    if (found == kind.names.end()) fail("can't be " + in_quotes(text()));
    return found - kind.names.begin();
}

std::size_t Kept::list(std::size_t most) const {
    if (!tree_->is<Tree::List>()) fail("is not a list");
    if (tree_->children.size() > most) fail(fmt::format("has more than {} entries", most));
    return tree_->children.size();
}

std::size_t Kept::table() const {
    if (!tree_->is<Tree::Table>()) fail("is not a table");
    return tree_->children.size();
}

Kept Kept::part(std::size_t index) const {
    if (index >= tree_->children.size()) fail("has too few entries");
    Kept part(tree_->children[index], *context_);
    part.parent_ = this;
    part.index_ = index;
    return part;
}

Kept Kept::member(std::string_view name) const {
    for (std::size_t i = 0; i < table(); ++i) {
        if (tree_->children[i].key == name) return part(i);
    }
    fail(fmt::format("has no {}", name));
}

void Kept::each_run(std::size_t cells, std::size_t values,
                    const std::function<void(std::size_t, std::size_t)>& fill) const {
    for (std::string_view rest = text(); !rest.empty();) {
        const std::string_view run = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(run.size() + 1, rest.size()));
        const std::size_t times = run.find('x');
        const auto length = parse_number<std::size_t>(run.substr(0, times));
        const auto index = parse_number<std::size_t>(run.substr(times + 1));
        if (!length || !index || *length == 0 || *length > cells || *index >= values)
            fail("don't fit their grid");
        fill(*length, *index);
        cells -= *length;
    }
    if (cells > 0) fail("don't fill their grid");
}

void Kept::spend(std::size_t bytes) const {
    if (bytes > context_->bytes_left) {
        fail(fmt::format("takes it past the limit of {} MiB", Context().bytes_left / mebibyte));
    }
    context_->bytes_left -= bytes;
}

void Kept::fail(std::string_view problem) const {
    const std::string place = path();
    throw Error("{} {}", place.empty() ? "it" : "its " + in_quotes(place), problem);
}

std::string Kept::path() const {
    if (parent_ == nullptr) return {};
    const std::string above = parent_->path();
    if (parent_->tree_->is<Tree::List>()) return fmt::format("{}[{}]", above, index_);
    return above.empty() ? key() : above + '.' + key();
}

void Kept::hold_to(double value, Range range) const {
    if (value >= range.low && value <= range.high) return;
    fail(fmt::format("is {}, but must be from {:g} to {:g}", value, range.low, range.high));
}

} // namespace gloam
