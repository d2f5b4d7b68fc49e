#pragma once

#include "core/files.hpp"
#include "core/grid.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gloam {

inline constexpr int largest_map_side = 1024;

// What a map's author has said of a tile, an object or the map: its class and its properties.
struct Labels {
    std::string type;
    std::map<std::string, std::string, std::less<>> properties;

    // Empty where it isn't set.
    [[nodiscard]] std::string_view property(std::string_view name) const;
};

// A tile's number across all of a map's tilesets, without the flip bits. 0 is no tile.
using TileId = std::uint32_t;

struct TileLayer {
    std::string name;
    Grid<TileId> tiles;
};

struct MapObject {
    int id = 0;
    std::string name;
    Labels labels; // a tile object inherits its tile's
    Vec2 at{};     // in tiles: a rectangle's top left corner, or a tile object's anchor
    Vec2 size{};
    bool mirrored = false;
};

// An orthogonal map as Tiled saves it, with its groups flattened. It means nothing to any game yet.
struct TiledMap {
    std::string source; // names it in messages
    std::string text{}; // the same map as TMX that needs no other file, and names none
    Cell size{};
    Labels labels;
    std::vector<TileLayer> layers;
    std::vector<MapObject> objects;
    std::map<TileId, Labels> tiles;
};

// Reads a finite .tmx map whose layers are stored as CSV.
TiledMap read_tiled_map(const Path& file);

// The same from text, which may not refer to any file.
TiledMap parse_tiled_map(std::string text, std::string_view source);

} // namespace gloam
