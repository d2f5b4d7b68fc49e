#include "world/tiled/tilesets.hpp"

#include "core/text.hpp"
#include "world/tiled/labels.hpp"

namespace gloam::tiled {
namespace {

constexpr std::size_t entry_cost = 128; // in a std::map, and in the TiledMap's

Path true_path(const Path& file) {
    std::error_code unknown;
    const Path followed = std::filesystem::canonical(file, unknown);
    return unknown ? file : followed;
}

// Old tilesets don't count their tiles, so each is left more room than an image has.
std::uint64_t first_free_id(const Description& map) {
    constexpr std::uint64_t least_room = 0x10000;
    if (map.tilesets.empty()) return 1;
    const Tileset& last = map.tilesets.rbegin()->second;
    const std::uint64_t highest = last.tiles.empty() ? 0 : last.tiles.rbegin()->first;
    return last.first + std::max({least_room, highest + 1, std::uint64_t{last.count}});
}

} // namespace

void TilesetReader::add(const Document& file, Node node) {
    add_at(file.whole_number(node, "firstgid"), file, node);
}

TileId TilesetReader::adopt(const Document& file, Node node) {
    const std::string_view source = attribute(node, "source");
    if (!source.empty() && !sources_.is_built_into_tiled(source)) {
        const auto known = firsts_.find(true_path(sources_.find(file, node, "source")));
        if (known != firsts_.end()) return known->second;
    }
    const std::uint64_t first = first_free_id(map_);
    if (first > id_bits) file.fail(node, "the map has too many tiles; remove a tileset");
    add_at(static_cast<TileId>(first), file, node);
    return static_cast<TileId>(first);
}

void TilesetReader::add_at(TileId first, const Document& file, Node node) {
    sources_.allowance().take_memory(sizeof(Tileset) + entry_cost);
    Tileset& tileset = map_.tilesets[first];
    if (node.attribute("source").empty()) {
        tileset = read_tileset(file, node);
    } else if (!sources_.is_built_into_tiled(attribute(node, "source"))) {
        const Document own = sources_.open(sources_.find(file, node, "source"), "tileset");
        if (!own.root().attribute("source").empty())
            own.fail(own.root(), "a tileset may not include a tileset; remove its source");
        tileset = read_tileset(own, own.root());
        firsts_.emplace(true_path(own.path()), first);
    }
    tileset.first = first;
}

Tileset TilesetReader::read_tileset(const Document& file, Node node) const {
    Tileset tileset{
        .count = node.attribute("tilecount").as_uint(),
        .tile_size = file.pair(node, "tilewidth", "tileheight"),
        .margin = file.number(node, "margin"),
        .spacing = file.number(node, "spacing"),
        .offset = file.pair(node.child("tileoffset"), "x", "y"),
        .alignment = sources_.allowance().kept(attribute(node, "objectalignment")),
        .fits_grid = attribute(node, "tilerendersize") == "grid",
        .keeps_aspect = attribute(node, "fillmode") == "preserve-aspect-fit",
        .image = sources_.image(file, node.child("image")),
    };
    for (const Node tile : node.children("tile")) {
        sources_.allowance().take_memory(sizeof(Tile) + entry_cost);
        read_tile(file, tile, tileset.tiles[file.whole_number(tile, "id")]);
    }
    return tileset;
}

// Old JSON tells of a tile in two places, so this adds to what is known.
void TilesetReader::read_tile(const Document& file, Node node, Tile& tile) const {
    tile.labels = read_labels(file, node, sources_.allowance(), std::move(tile.labels));
    if (const Node image = node.child("image")) {
        tile.image = sources_.image(file, image);
        tile.size = tile.image.size;
    }
    tile.corner = file.pair(node, "x", "y", tile.corner);
    tile.size = file.pair(node, "width", "height", tile.size);
}

} // namespace gloam::tiled
