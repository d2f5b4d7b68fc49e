#pragma once

#include "core/colour.hpp"
#include "match/map_findings.hpp"
#include "world/tiled.hpp"

#include <span>

namespace gloam {

// A place's tile, as Tiled counts it.
Cell tile_in_editor(const TiledMap& map, Vec2 place);

// The styles for which a folder has art: each has a sprite named STYLE + `suffix`.
std::vector<std::string> styles_in(const Path& folder, std::string_view suffix);

// Whether a map is painted with another game's floors: tiles that have a surface, none of which
// is of `floor_class`.
bool has_foreign_floors(const TiledMap& map, std::string_view floor_class);

// One Error for such a map, in place of a fault for each of its tiles and props, unless it claims
// to be for `game`. `wanted` is what it is not, as in "an arena".
void refuse_if_foreign(const TiledMap& map, std::string_view game, std::string_view floor_class,
                       std::string_view wanted);

// What a map's tiles say, in a game that has only floors and walls.
struct FloorsAndWalls {
    Grid<std::size_t> surfaces; // indices of the known ones
    Grid<std::uint8_t> walls;   // 0 for none, or 1 more than an index of the known styles
};

// Rectangles that cover all but the zeros. Few shapes make the physics cheap, and leave few seams
// for a body to catch on.
std::vector<Rect> joined_tiles(Grid<std::uint8_t> tiles);

// What every game's reader of maps needs in order to say what is wrong with one.
class MapReading {
public:
    // With nowhere to put its findings, the first is an Error.
    MapReading(const TiledMap& map, MapFindings* findings) : map_(&map), findings_(findings) {}

    // No match can be played on the map until this is mended.
    void refuse(std::optional<Vec2> place, std::string_view problem) const;

    // The objects that aren't refused for their number, their place or their lack of a class.
    [[nodiscard]] std::vector<const MapObject*> objects() const;
    void refuse_class(const MapObject& object, std::span<const std::string> known) const;

    // `wanted` is what the map's property should be, as in "a number from 0 to 1".
    void refuse_property(std::string_view name, std::string_view wanted) const;
    [[nodiscard]] Rgb colour(std::string_view property, Rgb usual) const;

    // A tile is of `floor_class`, and has a surface, or of the class wall, and has a style.
    [[nodiscard]] FloorsAndWalls floors_and_walls(std::string_view floor_class,
                                                  std::span<const std::string> surfaces,
                                                  std::span<const std::string> styles) const;

private:
    const TiledMap* map_;
    MapFindings* findings_;
};

// Which of the known values a tile's property has, or else what is wrong with it.
struct TileValue {
    std::size_t index = 0;
    std::string problem{};
};
TileValue value_among(const Labels& tile, std::string_view property,
                      std::span<const std::string> known);

} // namespace gloam
