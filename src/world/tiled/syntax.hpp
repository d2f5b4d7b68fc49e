#pragma once

// The two ways from text to a Document's tree.

#include "world/tiled/document.hpp"

#include <optional>

namespace gloam::tiled {

// What pugixml spends on each, in bytes.
inline constexpr std::size_t node_cost = 64;
inline constexpr std::size_t attribute_cost = 40;

constexpr bool is_space(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r';
}

struct Damage {
    std::ptrdiff_t offset = 0;
    std::string problem;
};

// No less than the memory that the text's tree would take.
std::size_t cost_of_xml(std::string_view text);

// Overwrites the text. Plain <tile> elements become numbers and commas.
std::optional<Damage> parse_xml_tree(std::string& text, pugi::xml_document& tree,
                                     Allowance& allowance);

// Objects and arrays become elements, and other members attributes. An array's entries are elements
// of this name, with a `value` if they are plain. A layer's `data` is left in the text.
inline constexpr const char* json_entry = "-";
std::optional<Damage> parse_json_tree(std::string_view text, pugi::xml_document& tree,
                                      Document::Places& places, Allowance& allowance);

// Rearranges such a tree, from any version of Tiled, into what TMX would have given.
void lay_out_as_tmx(Node root, Allowance& allowance);

} // namespace gloam::tiled
