#include "core/text.hpp"
#include "world/tiled/syntax.hpp"

namespace gloam::tiled {
namespace {

bool skip_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

// Overwrites `<tile gid="12"/>` with `12,` and spaces, if that is what stands there.
void fold_tile(std::string& text, std::size_t at) {
    std::string_view rest = std::string_view(text).substr(at);
    if (!skip_prefix(rest, "<tile")) return;
    std::string_view digits = "0";
    if (skip_prefix(rest, " gid=\"")) {
        const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
        digits = {rest.begin(), std::ranges::find_if_not(rest, is_digit)};
        rest.remove_prefix(digits.size());
        if (digits.empty() || !skip_prefix(rest, "\"")) return;
    }
    if (!skip_prefix(rest, "/>") && !skip_prefix(rest, " />")) return;
    char* const comma = std::ranges::copy(digits, &text[at]).out;
    std::fill(comma, &text[text.size() - rest.size()], ' ');
    *comma = ',';
}

// As nodes, the <tile> elements of one large layer would take 100 MiB.
void fold_tiles(std::string& text) {
    const std::string_view view = text;
    for (std::size_t at = 0; at < view.size(); ++at) {
        if (view[at] != '<') continue;
        if (view.substr(at).starts_with("<![CDATA[")) {
            at = std::min(view.find("]]>", at), view.size());
        } else {
            fold_tile(text, at);
        }
    }
}

} // namespace

std::size_t cost_of_xml(std::string_view text) {
    std::size_t nodes = 0;
    std::size_t attributes = 0;
    char last = ' ';
    for (const char letter : text) {
        if (is_space(letter)) continue;
        const bool opens_element = last == '<' && letter != '/';
        const bool opens_text = last == '>' && letter != '<';
        nodes += opens_element || opens_text ? 1 : 0;
        attributes += letter == '=' ? 1 : 0;
        last = letter;
    }
    return nodes * node_cost + attributes * attribute_cost;
}

std::optional<Damage> parse_xml_tree(std::string& text, pugi::xml_document& tree,
                                     Allowance& allowance) {
    fold_tiles(text);
    allowance.take_markup(cost_of_xml(text));
    const auto result = tree.load_buffer_inplace(text.data(), text.size(), pugi::parse_default,
                                                 pugi::encoding_utf8);
    if (result) return std::nullopt;
    return Damage{result.offset, lower_case(result.description())};
}

} // namespace gloam::tiled
