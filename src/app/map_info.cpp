// `map info`: what a map holds, whatever game it is for.

#include "app/command.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/tree.hpp"
#include "world/tiled.hpp"

namespace gloam {
namespace {

struct TileTally {
    std::uint64_t tiles = 0;
    std::uint64_t id_sum = 0;
};

TileTally tally_tiles(std::span<const TileLayer> layers) {
    TileTally tally;
    for (const TileLayer& layer : layers) {
        for (const TileId tile : layer.tiles.cells()) {
            tally.tiles += tile != 0 ? 1 : 0;
            tally.id_sum += tile;
        }
    }
    return tally;
}

// The reader gives even an empty infinite map one cell.
Cell stated_size(const TiledMap& map, const TileTally& tally) {
    return map.infinite && tally.tiles == 0 ? Cell(0) : map.size;
}

std::string map_as_json(const TiledMap& map) {
    const TileTally tally = tally_tiles(map.layers);
    const Cell size = stated_size(map, tally);
    Tree json = Tree::table();
    json.add("orientation", {.value = std::string("orthogonal")});
    json.add("infinite", {.value = map.infinite});
    json.add("width", {.value = std::int64_t{size.x}});
    json.add("height", {.value = std::int64_t{size.y}});
    json.add("tile_layers", {.value = std::uint64_t{map.layers.size()}});
    json.add("objects", {.value = std::uint64_t{map.objects.size()}});
    json.add("tiles", {.value = tally.tiles});
    json.add("gid_sum", {.value = tally.id_sum});
    return to_json(json) + '\n';
}

std::string map_word(std::string_view text, std::string_view if_empty) {
    constexpr std::size_t longest = 60;
    const std::string word = cleaned(text, longest);
    return word.empty() ? std::string(if_empty) : word;
}

std::string layers_in_words(const TiledMap& map) {
    std::string text = fmt::format("\nTile layers: {}\n", map.layers.size());
    for (const TileLayer& layer : map.layers) {
        text += fmt::format("{:>9}  tiles in {}{}\n", tally_tiles({&layer, 1}).tiles,
                            map_word(layer.name, "(no name)"), layer.visible ? "" : " (hidden)");
    }
    return text;
}

std::string objects_in_words(const TiledMap& map) {
    std::map<std::string_view, int> classes;
    for (const MapObject& object : map.objects) ++classes[object.labels.type];
    std::string text = fmt::format("\nObjects: {}\n", map.objects.size());
    for (const auto& [type, count] : classes)
        text += fmt::format("{:>9}  {}\n", count, map_word(type, "(no class)"));
    return text;
}

std::string map_in_words(const TiledMap& map) {
    constexpr std::size_t longest_path = 400;
    const Cell size = stated_size(map, tally_tiles(map.layers));
    std::string text = fmt::format("Orthogonal, {} by {} tiles of {} by {} pixels\n", size.x,
                                   size.y, map.tile_pixels.x, map.tile_pixels.y);
    if (map.infinite)
        text += fmt::format("Infinite, from tile {},{}\n", map.origin.x, map.origin.y);
    if (!map.labels.properties.empty()) text += "\nProperties:\n";
    for (const auto& [name, value] : map.labels.properties)
        text += fmt::format("  {} = {}\n", map_word(name, "(no name)"), map_word(value, "(empty)"));
    text += layers_in_words(map) + objects_in_words(map) + "\nFiles:\n";
    for (const Path& file : map.files)
        text += fmt::format("  {}\n", cleaned(file.string(), longest_path));
    return text;
}

} // namespace

void run(const DescribeMap& command) {
    const TiledMap map = read_tiled_map(command.file);
    run(PrintText{command.json ? map_as_json(map) : map_in_words(map)});
}

} // namespace gloam
