#pragma once

#include "core/text.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"
#include "world/tiled.hpp"

namespace gloam {

using NamedTexts = std::vector<std::pair<std::string, std::string>>;

inline void expect_same_map(const TiledMap& a, const TiledMap& b) {
    EXPECT_EQ(a.size, b.size);
    EXPECT_EQ(a.origin, b.origin);
    EXPECT_EQ(a.infinite, b.infinite);
    EXPECT_EQ(a.tile_pixels, b.tile_pixels);
    EXPECT_TRUE(a.labels == b.labels) << a.text << b.text;
    EXPECT_TRUE(a.layers == b.layers) << a.text << b.text;
    EXPECT_TRUE(a.objects == b.objects) << a.text << b.text;
    EXPECT_TRUE(a.tiles == b.tiles) << a.text << b.text;
}

// Reads a map from among other files, and requires its own text to give the same map without them.
inline TiledMap map_among(std::string_view text, const NamedTexts& others = {}) {
    TemporaryFolder folder;
    for (const auto& [name, bytes] : others) folder.write(name, bytes);
    TiledMap map = read_tiled_map(folder.write("pond.tmx", text));
    EXPECT_EQ(refusal_of([&] { expect_same_map(parse_tiled_map(map.text, "text"), map); }), "");
    EXPECT_THAT(map.text, testing::Not(testing::ContainsRegex("source=|template=")));
    return map;
}

inline std::string refusal_among(std::string_view text, const NamedTexts& others = {}) {
    return refusal_of([&] { return map_among(text, others); });
}

// A map of 10-pixel tiles, with its contents on the second line.
inline std::string tmx_round(std::string_view contents,
                             std::string_view header = R"(width="3" height="2")") {
    return fmt::format("<map {} tilewidth=\"10\" tileheight=\"10\">\n{}</map>", header, contents);
}

inline std::string tmj_round(std::string_view members) {
    return fmt::format("{{\"type\":\"map\",\"width\":3,\"height\":2,\"tilewidth\":10,"
                       "\"tileheight\":10,\n{}}}",
                       members);
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

inline std::vector<TileId> tiles_in(const TiledMap& map, std::size_t layer = 0) {
    const auto cells = map.layers.at(layer).tiles.cells();
    return {cells.begin(), cells.end()};
}

} // namespace gloam
