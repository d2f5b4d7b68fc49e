#pragma once

// A map as its author drew it, whichever way it was saved: all that a picture of it needs. Groups
// are flattened and templates filled in. Places are Tiled's own, in pixels.

#include "core/colour.hpp"
#include "world/tiled.hpp"

#include <array>
#include <optional>

namespace gloam::tiled {

// A TileId under four bits of flips. The fourth turns hexagons, and means nothing here.
using Gid = std::uint32_t;
inline constexpr Gid flipped_across = 0x80000000U;
inline constexpr Gid flipped_down = 0x40000000U;
inline constexpr Gid flipped_diagonally = 0x20000000U;
inline constexpr Gid id_bits = 0x0fffffffU;

struct ImageFile {
    std::string path{}; // empty where there is none, and in a map that came as text
    Vec2 size{};        // as the editor last saw it
    std::optional<Rgb> clear_colour{};
};

struct Tile {
    Labels labels{};
    ImageFile image{}; // its own, in a collection
    Vec2 corner{};     // of its part of that image
    Vec2 size{};       // zero if it is the tileset's
};

struct Tileset {
    TileId first = 0;
    TileId count = 0;
    Vec2 tile_size{};
    float margin = 0;
    float spacing = 0;
    Vec2 offset{};
    std::string alignment{}; // of its tile objects, such as "bottomleft"
    bool fits_grid = false;  // tiles are stretched to the map's cells
    bool keeps_aspect = false;
    ImageFile image{};
    std::map<TileId, Tile> tiles{}; // those that have anything of their own, counted from 0

    [[nodiscard]] const Tile* tile(Gid gid) const;
    [[nodiscard]] Vec2 size_of(Gid gid) const;
};

struct Object {
    int id = 0;
    std::string name{};
    Labels labels{}; // without its tile's
    ObjectShape shape = ObjectShape::rectangle;
    Gid gid = 0;
    Vec2 at{};
    Vec2 size{};
    Degrees rotation{};
    std::vector<Vec2> points{}; // from `at`, before turning
    float opacity = 1;
    bool visible = true;
};

// What a layer has of its own and from the groups round it.
struct Style {
    Vec2 offset{};
    Rgba tint = opaque(white); // with the opacity
    bool visible = true;
};

struct Layer {
    enum class Kind { tiles, objects, image };

    Kind kind = Kind::tiles;
    std::string name{};
    Labels labels{};
    Style style{};

    Grid<Gid> cells{}; // from the map's origin

    std::vector<Object> objects{};
    std::optional<Rgba> outline{};
    bool sorted_by_depth = true;

    ImageFile image{};
    bool repeats_across = false;
    bool repeats_down = false;
};

struct Description {
    std::string source{};
    bool infinite = false;
    Cell origin{};
    Cell size{};
    Vec2 tile_size{};
    bool drawn_leftward = false;
    bool drawn_upward = false;
    std::optional<Rgba> background{};
    Labels labels{};
    std::map<TileId, Tileset> tilesets{}; // by their first tiles
    std::vector<Layer> layers{};
    std::vector<Path> files{};

    [[nodiscard]] const Tileset* tileset_of(Gid gid) const;
    [[nodiscard]] const Tile* tile(Gid gid) const;
};

// The corners of an object's box, clockwise from its top left, before its layer's offset.
std::array<Vec2, 4> corners_of(const Object& object, const Description& map);

// The same, or else its point or the corners of its polygon.
std::vector<Vec2> points_of(const Object& object, const Description& map);

// Warns of each, once however often it is asked.
std::vector<Path> report_missing_images(const Description& map);

// A path from a map, made safe for a terminal.
std::string shown_path(const Path& path);

} // namespace gloam::tiled
