#include "world/tiled/document.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "world/tiled/description.hpp"
#include "world/tiled/syntax.hpp"

#include <bit>

namespace gloam::tiled {
namespace {

constexpr std::size_t letters_a_word = 64;

std::vector<std::uint64_t> line_ends_in(std::string_view text) {
    std::vector<std::uint64_t> words(text.size() / letters_a_word + 1);
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view letters = text.substr(i * letters_a_word, letters_a_word);
        std::uint64_t word = 0;
        for (std::size_t at = letters.find('\n'); at < letters.size(); ++at)
            word |= static_cast<std::uint64_t>(letters[at] == '\n') << at;
        words[i] = word;
    }
    return words;
}

} // namespace

std::string_view attribute(Node node, const char* name) { return node.attribute(name).value(); }

Document::Document(Path path, std::string text, const char* kind, Allowance& allowance)
    : path_(std::move(path)), text_(std::move(text)), line_ends_(line_ends_in(text_)) {
    const auto first = std::ranges::find_if_not(text_, is_space);
    const bool is_json = first != text_.end() && *first == '{';
    const auto damage = is_json ? parse_json_tree(text_, tree_, places_, allowance)
                                : parse_xml_tree(text_, tree_, allowance);
    if (damage) fail_at(damage->offset, damage->problem + "; save it again from Tiled");
    if (is_json) lay_out_as_tmx(tree_.first_child(), allowance);
    root_ = tree_.child(kind);
    if (root_.empty()) fail_at(0, fmt::format("this is no Tiled {0}; choose a {0}'s file", kind));
}

std::string_view Document::text_of(Node node) const {
    const auto place = places_.find(node.internal_object());
    return place == places_.end() || place->second.empty() ? node.text().get() : place->second;
}

float Document::number(Node node, const char* name, float usual) const {
    const auto given = node.attribute(name);
    if (given.empty()) return usual;
    const auto value = parse_number<float>(trimmed(given.value()));
    if (!value || !(std::abs(*value) < largest_number)) {
        fail(node, fmt::format("{} must be a number under {:.0f}, such as 8.5, not {}", name,
                               largest_number, in_quotes(given.value())));
    }
    return *value;
}

Vec2 Document::pair(Node node, const char* x, const char* y, Vec2 usual) const {
    return {number(node, x, usual.x), number(node, y, usual.y)};
}

std::uint32_t Document::whole_number(Node node, const char* name) const {
    const std::string_view given = node.attribute(name).as_string("0");
    const auto value = parse_number<std::uint32_t>(trimmed(given));
    if (!value)
        fail(node, fmt::format("{} must be a whole number, not {}", name, in_quotes(given)));
    return *value;
}

void Document::fail(Node node, std::string_view problem) const {
    for (Node outer = node; !outer.empty(); outer = outer.parent()) {
        const auto place = places_.find(outer.internal_object());
        if (place != places_.end()) fail_at(place->second.data() - text_.data(), problem);
    }
    fail_at(node.offset_debug(), problem);
}

void Document::fail_at(std::ptrdiff_t offset, std::string_view problem) const {
    const std::size_t letters = std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_));
    const std::size_t words = letters / letters_a_word;
    const std::uint64_t before = (std::uint64_t{1} << letters % letters_a_word) - 1;
    int line = 1 + std::popcount(line_ends_[words] & before);
    for (std::size_t i = 0; i < words; ++i) line += std::popcount(line_ends_[i]);
    throw Error("{}:{}: {}", shown_path(path_), line, problem);
}

} // namespace gloam::tiled
