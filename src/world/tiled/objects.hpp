#pragma once

#include "world/tiled/tilesets.hpp"

namespace gloam::tiled {

// The element inside an <object> that gives it its shape. A rectangle and a tile have none.
inline constexpr std::array<std::pair<ObjectShape, const char*>, 6> shape_elements{{
    {ObjectShape::point, "point"},
    {ObjectShape::ellipse, "ellipse"},
    {ObjectShape::capsule, "capsule"},
    {ObjectShape::polygon, "polygon"},
    {ObjectShape::polyline, "polyline"},
    {ObjectShape::text, "text"},
}};

// Reads a map's objects, and each of their templates once.
class ObjectReader {
public:
    ObjectReader(Sources& sources, TilesetReader& tilesets, const Description& map)
        : sources_(sources), tilesets_(tilesets), map_(map) {}

    Object read(const Document& file, Node node);

private:
    const Object& template_of(const Document& file, Node node);
    [[nodiscard]] Object read_over(Object object, const Document& file, Node node) const;

    Sources& sources_;
    TilesetReader& tilesets_;
    const Description& map_;
    std::map<std::string_view, Object> templates_; // by their paths in the map's own text
};

} // namespace gloam::tiled
