// From a map as it was drawn, in pixels, to what games take: tiles, and places measured in them.

#include "world/tiled.hpp"

#include "core/text.hpp"
#include "world/tiled/reader.hpp"
#include "world/tiled/writer.hpp"

namespace gloam {
namespace {

using tiled::Description;

// The box round a rectangle that is turned about its top left corner.
Rect turned_box(Vec2 corner, Vec2 size, Degrees turn) {
    const Vec2 way = heading(turn.radians());
    const Vec2 top = way * size.x;
    const Vec2 side = right_of(way) * size.y;
    return Rect::at(corner + glm::min(top, 0.0F) + glm::min(side, 0.0F),
                    glm::abs(top) + glm::abs(side));
}

Labels labels_with_tiles(Labels own, const tiled::Tile* tile) {
    if (tile == nullptr) return own;
    if (own.type.empty()) own.type = tile->labels.type;
    own.properties.insert(tile->labels.properties.begin(), tile->labels.properties.end());
    return own;
}

MapObject placed_object(tiled::Object object, const tiled::Layer& layer, const Description& map) {
    object.at += layer.style.offset - Vec2(map.origin) * map.tile_size;
    std::vector<Vec2> points = points_of(object, map);
    for (Vec2& point : points) point /= map.tile_size;
    // A tile object turns about its anchor, and so stays where it is.
    const bool is_tile = object.gid != 0;
    const Rect box = turned_box(object.at, object.size, is_tile ? Degrees{} : object.rotation);
    return {
        .id = object.id,
        .name = std::move(object.name),
        .labels =
            labels_with_tiles(std::move(object.labels), is_tile ? map.tile(object.gid) : nullptr),
        .at = box.min / map.tile_size,
        .size = box.size() / map.tile_size,
        .mirrored = (object.gid & tiled::flipped_across) != 0,
        .shape = object.shape,
        .points = std::move(points),
        .rotation = object.rotation,
        .layer = layer.name,
        .visible = object.visible && layer.style.visible,
    };
}

TileLayer without_flips(tiled::Layer layer, Vec2 tile_size) {
    for (TileId& tile : layer.cells.cells()) tile &= tiled::id_bits;
    return {std::move(layer.name), std::move(layer.cells), std::move(layer.labels),
            layer.style.offset / tile_size, layer.style.visible};
}

TiledMap measured_in_tiles(Description drawn) {
    TiledMap map;
    map.source = drawn.source;
    map.size = drawn.size;
    map.labels = std::move(drawn.labels);
    map.infinite = drawn.infinite;
    map.origin = drawn.origin;
    map.tile_pixels = drawn.tile_size;
    map.files = drawn.files;
    for (tiled::Layer& layer : drawn.layers) {
        for (tiled::Object& object : layer.objects)
            map.objects.push_back(placed_object(std::move(object), layer, drawn));
        if (layer.kind == tiled::Layer::Kind::tiles)
            map.layers.push_back(without_flips(std::move(layer), drawn.tile_size));
    }
    for (auto& [first, tileset] : drawn.tilesets) {
        for (auto& [id, tile] : tileset.tiles) {
            // A tileset that has grown since the map was saved runs on under the next.
            if (drawn.tile(first + id) == &tile) map.tiles[first + id] = std::move(tile.labels);
        }
    }
    return map;
}

TiledMap whole_map(Description drawn, const tiled::Allowance& allowance) {
    std::string text = write_tmx(drawn, allowance.without_files());
    std::vector<Path> missing_images = report_missing_images(drawn);
    TiledMap map = measured_in_tiles(std::move(drawn));
    map.text = std::move(text);
    map.missing_images = std::move(missing_images);
    return map;
}

} // namespace

std::string_view Labels::property(std::string_view name) const {
    const auto found = properties.find(name);
    return found == properties.end() ? std::string_view() : trimmed(found->second);
}

TiledMap read_tiled_map(const Path& file) {
    tiled::Allowance allowance(file.string());
    return whole_map(describe_file(file, allowance), allowance);
}

TiledMap glance_at_tiled_map(const Path& file) {
    tiled::Allowance allowance(file.string());
    return measured_in_tiles(describe_file(file, allowance));
}

TiledMap parse_tiled_map(std::string text, std::string_view source) {
    tiled::Allowance allowance{std::string(source)};
    return whole_map(describe_text(std::move(text), source, allowance), allowance);
}

} // namespace gloam
