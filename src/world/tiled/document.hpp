#pragma once

#include "core/geometry.hpp"
#include "world/tiled/allowance.hpp"

#include <pugixml.hpp>

#include <cstdint>
#include <unordered_map>

namespace gloam::tiled {

using Node = pugi::xml_node;

// No number in a map may reach this, so floats hold its whole numbers exactly.
inline constexpr float largest_number = 1e7F;

// Empty where it isn't set.
std::string_view attribute(Node node, const char* name);

// One file of Tiled's, XML or JSON, as a tree of the elements that TMX has.
class Document {
public:
    // `kind` is "map", "tileset" or "template", and any other file is refused.
    Document(Path path, std::string text, const char* kind, Allowance& allowance);

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] Node root() const { return root_; }

    [[nodiscard]] std::string_view text_of(Node node) const;
    [[nodiscard]] float number(Node node, const char* name, float usual = 0) const;
    [[nodiscard]] Vec2 pair(Node node, const char* x, const char* y, Vec2 usual = {}) const;
    [[nodiscard]] std::uint32_t whole_number(Node node, const char* name) const;

    [[noreturn]] void fail(Node node, std::string_view problem) const;

    // Where in the text each element of a JSON file began, and all of it for a layer's data.
    using Places = std::unordered_map<const pugi::xml_node_struct*, std::string_view>;

private:
    [[noreturn]] void fail_at(std::ptrdiff_t offset, std::string_view problem) const;

    Path path_;
    std::string text_;                     // which the tree points into
    std::vector<std::uint64_t> line_ends_; // a bit a letter, since parsing XML overwrites the text
    pugi::xml_document tree_;
    Places places_;
    Node root_;
};

} // namespace gloam::tiled
