#pragma once

#include "world/tiled/sources.hpp"

namespace gloam::tiled {

// Gathers a map's tilesets: its own, and any that only its templates use.
class TilesetReader {
public:
    TilesetReader(Sources& sources, Description& map) : sources_(sources), map_(map) {}

    // From a <tileset> in the map.
    void add(const Document& file, Node node);

    // From a <tileset> in a template. Gives its first tile's number in the map.
    TileId adopt(const Document& file, Node node);

private:
    void add_at(TileId first, const Document& file, Node node);
    [[nodiscard]] Tileset read_tileset(const Document& file, Node node) const;
    void read_tile(const Document& file, Node node, Tile& tile) const;

    Sources& sources_;
    Description& map_;
    std::map<Path, TileId> firsts_; // of those in files, by their true paths
};

} // namespace gloam::tiled
