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

// What a map's author has said of a tile, an object or the map: its class and its properties, with
// their names in lower case. The parts of a class or a list are named "light.radius" and "loot.0".
struct Labels {
    std::string type;
    std::map<std::string, std::string, std::less<>> properties;

    // Empty where it isn't set.
    [[nodiscard]] std::string_view property(std::string_view name) const;
    bool operator==(const Labels&) const = default;
};

// A tile's number across all of a map's tilesets, without the flip bits. 0 is no tile.
using TileId = std::uint32_t;

struct TileLayer {
    std::string name;
    Grid<TileId> tiles;
    Labels labels{};
    Vec2 offset{};       // in tiles: how far the editor shifts its picture. The cells stay put.
    bool visible = true; // in the editor; a hidden layer is read like any other

    bool operator==(const TileLayer&) const = default;
};

enum class ObjectShape { point, rectangle, ellipse, capsule, polygon, polyline, tile, text };

// Places and sizes are in tiles.
struct MapObject {
    int id = 0;
    std::string name;
    Labels labels; // it inherits its template's, and a tile object its tile's
    Vec2 at{};     // the top left of the box round a rectangle; a tile object's or polygon's anchor
    Vec2 size{};
    bool mirrored = false;
    ObjectShape shape = ObjectShape::rectangle;
    // Where the editor shows it on the map, turned and aligned: a point, the corners of a polygon
    // or polyline, or else the four of its box, clockwise from the top left.
    std::vector<Vec2> points{};
    Degrees rotation{};
    std::string layer{};
    bool visible = true;

    bool operator==(const MapObject&) const = default;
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
    // An infinite map is moved so that the box round its tiles starts at 0,0. Adding `origin` to a
    // place gives Tiled's own coordinates.
    bool infinite = false;
    Cell origin{};
    Vec2 tile_pixels{};
    std::vector<Path> files{};          // all that were read: the map, then tilesets and templates
    std::vector<Path> missing_images{}; // each has been warned of
};

// Reads a map in any of Tiled's formats, with the tilesets and templates that it names.
TiledMap read_tiled_map(const Path& file);

// The same, more quickly and with no warnings, for listing maps: it leaves `text` empty.
TiledMap glance_at_tiled_map(const Path& file);

// The whole map from text, which may not refer to any file.
TiledMap parse_tiled_map(std::string text, std::string_view source);

} // namespace gloam
