#pragma once

#include "world/tiled.hpp"

namespace gloam::hover {

inline constexpr Cell sketch_corner{10, 10};

// An open arena for two, 40 by 30, with a sketch at sketch_corner: # is a wall, ~ is ice, and S is
// a spawn in the middle of its tile.
inline TiledMap yard_with(const std::vector<std::string>& sketch = {}) {
    constexpr TileId asphalt = 1;
    constexpr TileId ice = 2;
    constexpr TileId wall = 3;
    TiledMap map;
    map.source = "yard";
    map.size = {40, 30};
    map.labels.properties = {{"most_players", "2"}};
    map.tiles = {{asphalt, {"floor", {{"surface", "asphalt"}}}},
                 {ice, {"floor", {{"surface", "ice"}}}},
                 {wall, {"wall", {{"style", "hedge"}}}}};
    const auto add_spawn = [&](Cell cell) {
        map.objects.push_back({.name = "", .labels = {"spawn", {}}, .at = centre_of(cell)});
    };
    add_spawn({3, 3});
    add_spawn({36, 26});
    Grid<TileId> tiles(map.size, asphalt);
    for (std::size_t y = 0; y < sketch.size(); ++y) {
        for (std::size_t x = 0; x < sketch[y].size(); ++x) {
            const Cell cell = sketch_corner + Cell(x, y);
            if (sketch[y][x] == '#') tiles[cell] = wall;
            if (sketch[y][x] == '~') tiles[cell] = ice;
            if (sketch[y][x] == 'S') add_spawn(cell);
        }
    }
    map.layers.push_back({"all", tiles});
    return map;
}

inline TiledMap with_object(TiledMap map, const std::string& type, Vec2 at) {
    map.objects.push_back({.name = "", .labels = {type, {}}, .at = at});
    return map;
}

} // namespace gloam::hover
