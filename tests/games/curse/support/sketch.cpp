#include "games/curse/support/sketch.hpp"

namespace gloam::curse {
namespace {

// A ground tile's id is its letter, which leaves the lowest ids free.
constexpr TileId wall_tile = 1;
constexpr TileId roof_tile = 2;

std::map<TileId, Labels> sketch_tileset() {
    const std::map<char, std::string> grounds{
        {'.', "grass"}, {',', "dirt"}, {'_', "stone"}, {'=', "wood"},  {'%', "leaves"},
        {'~', "water"}, {'m', "mud"},  {'*', "snow"},  {'s', "slime"}, {'#', "grass"},
        {'d', "grass"}, {'H', "wood"}, {'D', "wood"},  {':', "wood"}};
    std::map<TileId, Labels> tiles{{wall_tile, {"wall", {{"style", "stone"}}}},
                                   {roof_tile, {"roof", {{"style", "thatch"}}}}};
    for (const auto& [letter, surface] : grounds) {
        tiles[static_cast<TileId>(letter)] = {"ground", {{"surface", surface}}};
    }
    return tiles;
}

void hang_doors(TiledMap& map, const Grid<TileId>& letters) {
    const auto is_door = [&](Cell cell) {
        return letters.contains(cell) && (letters[cell] == 'd' || letters[cell] == 'D');
    };
    letters.each([&](Cell cell) {
        if (!is_door(cell) || is_door(cell - Cell(1, 0)) || is_door(cell - Cell(0, 1))) return;
        Cell size{1, 1};
        while (is_door(cell + Cell(size.x, 0))) ++size.x;
        while (is_door(cell + Cell(0, size.y))) ++size.y;
        map.objects.push_back({0, "", {"door", {}}, cell, size});
    });
}

} // namespace

Sketch field(char ground, Cell size) {
    Sketch rows(size.y, std::string(size.x, ground));
    return rows;
}

Sketch overlaid(Sketch base, Cell corner, const Sketch& part) {
    for (const std::string& row : part) base.at(corner.y++).replace(corner.x, row.size(), row);
    return base;
}

TiledMap map_from(const Sketch& sketch, const std::vector<Placed>& objects) {
    const Cell size(sketch.at(0).size(), sketch.size());
    Grid<TileId> ground(size);
    Grid<TileId> walls(size);
    Grid<TileId> roofs(size);
    ground.each([&](Cell cell) {
        const char letter = sketch[cell.y].at(cell.x);
        ground[cell] = static_cast<unsigned char>(letter);
        if (letter == '#' || letter == 'H') walls[cell] = wall_tile;
        if (letter == 'H' || letter == 'D' || letter == ':') roofs[cell] = roof_tile;
    });
    TiledMap map;
    map.source = "sketch";
    map.size = size;
    map.tiles = sketch_tileset();
    map.layers = {{"ground", ground}, {"walls", walls}, {"roofs", roofs}};
    hang_doors(map, ground);
    for (const Placed& placed : objects) {
        map.objects.push_back({0, "", {placed.kind, {}}, placed.at});
    }
    return map;
}

} // namespace gloam::curse
