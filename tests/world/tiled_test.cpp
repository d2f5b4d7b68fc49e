#include "world/tiled.hpp"

#include "core/text.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {
namespace {

constexpr std::string_view small_tmx = R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="32" infinite="0">
 <properties><property name="Title" value=" Pond "/></properties>
 <tileset firstgid="1"><tile id="1" type="ground"/></tileset>
 <tileset firstgid="10" source="tiles/props.tsx"/>
 <layer name="floor"><data encoding="csv">
2,0,2,
0,2147483650,1610612738
</data></layer>
 <group offsetx="16">
  <objectgroup offsety="32">
   <object id="7" name="gate" type="Door" x="8" y="0" width="32" height="16"/>
   <object id="8" gid="2147483660" x="0" y="0">
    <properties><property name="age">old</property></properties>
   </object>
  </objectgroup>
 </group>
</map>
)";

constexpr std::string_view props_tsx = R"(<tileset><tile id="2" type="oak"><properties>
 <property name="age" value="young"/><property name="leaf" value="green"/>
</properties></tile></tileset>)";

TiledMap tiled_map_from(std::string_view text) {
    TemporaryFolder folder;
    folder.write("tiles/props.tsx", props_tsx);
    return read_tiled_map(folder.write("pond.tmx", text));
}

TiledMap small_map_with(std::string_view from, std::string_view to) {
    EXPECT_THAT(std::string(small_tmx), mentions(std::string(from)));
    return tiled_map_from(replaced(small_tmx, from, to));
}

std::string refusal_with(std::string_view from, std::string_view to) {
    return refusal_of([&] { return small_map_with(from, to); });
}

TEST(Tiled, AMapHasItsSizeAndProperties) {
    const TiledMap map = tiled_map_from(small_tmx);
    EXPECT_EQ(map.size, Cell(3, 2));
    EXPECT_EQ(map.labels.property("title"), "Pond");
    EXPECT_EQ(map.labels.property("author"), "");
}

TEST(Tiled, TilesLoseTheirFlipBitsAndKeepTheirClass) {
    const TiledMap map = tiled_map_from(small_tmx);
    const auto tiles = map.layers.at(0).tiles.cells();
    EXPECT_THAT(std::vector(tiles.begin(), tiles.end()), testing::ElementsAre(2, 0, 2, 0, 2, 2));
    EXPECT_EQ(map.tiles.at(2).type, "ground");
}

TEST(Tiled, AnObjectIsMeasuredInTilesWithItsGroupsOffsets) {
    const MapObject door = tiled_map_from(small_tmx).objects.at(0);
    EXPECT_EQ(door.name, "gate");
    EXPECT_EQ(door.labels.type, "door");
    EXPECT_EQ(door.at, Vec2(1.5F, 1));
    EXPECT_EQ(door.size, Vec2(2, 0.5F));
}

TEST(Tiled, ARectangleThatIsTurnedCoversWhatTheEditorShows) {
    const MapObject door = small_map_with(R"(x="8")", R"(x="8" rotation="90")").objects.at(0);
    EXPECT_THAT(door.at, is_at({0.5F, 1}));
    EXPECT_THAT(door.size, is_at({1, 1}));
}

TEST(Tiled, ATileObjectInheritsWhatItDoesNotSetFromAnExternalTileset) {
    const MapObject oak = tiled_map_from(small_tmx).objects.at(1);
    EXPECT_EQ(oak.labels.type, "oak");
    EXPECT_EQ(oak.labels.property("leaf"), "green");
    EXPECT_EQ(oak.labels.property("age"), "old");
    EXPECT_TRUE(oak.mirrored);
}

TEST(Tiled, ClassBackslashesAndWindowsLineEndsReadTheSame) {
    for (const auto& [from, to] : {std::pair{"type=", "class="},
                                   {"tiles/", "tiles\\"},
                                   {"\n", "\r\n"},
                                   {"<?xml", "\xef\xbb\xbf<?xml"}}) {
        const TiledMap map = small_map_with(from, to);
        EXPECT_EQ(map.layers.at(0).tiles, tiled_map_from(small_tmx).layers.at(0).tiles);
        EXPECT_EQ(map.objects.at(0).labels.type, "door");
        EXPECT_EQ(map.objects.at(1).labels.type, "oak");
    }
}

TEST(TiledFaults, AnotherOrientationIsRefusedByName) {
    EXPECT_THAT(refusal_with("orthogonal", "hexagonal"), mentions("pond.tmx:2:", "hexagonal"));
}

TEST(TiledFaults, WhatIsNotReadIsRefusedWithTheMend) {
    EXPECT_THAT(refusal_with(R"(infinite="0")", R"(infinite="1")"), mentions("untick Infinite"));
    EXPECT_THAT(refusal_with("csv", "base64"), mentions("pond.tmx:6:", "Tile Layer Format"));
    EXPECT_THAT(refusal_with(R"(id="7")", R"(template="a.tx")"),
                mentions("pond.tmx:12:", "detach"));
    EXPECT_THAT(refusal_with(small_tmx, R"({"width": 3})"), mentions("pond.tmx", "as XML"));
    EXPECT_THAT(refusal_with(small_tmx, props_tsx), mentions("pond.tmx", "no Tiled map"));
}

TEST(TiledFaults, ASizePastTheLimitIsRefusedBeforeAnythingIsMade) {
    EXPECT_THAT(refusal_with(R"(width="3")", R"(width="1025")"), mentions("1025", "1 to 1024"));
    EXPECT_THAT(refusal_with(R"(width="3")", R"(width="0")"), mentions("1 to 1024"));
    EXPECT_THAT(refusal_with(R"(width="3")", R"(width="1e30")"), mentions("width must be"));
    EXPECT_THAT(refusal_with(R"(tilewidth="16")", ""), mentions("no size"));
}

TEST(TiledFaults, GroupsNestedTooDeeplyAreRefused) {
    std::string groups;
    for (int i = 0; i < 40; ++i) groups = "<group>" + groups.append("</group>");
    EXPECT_THAT(refusal_with("</map>", groups + "</map>"), mentions("nested"));
}

TEST(TiledFaults, DamageIsReportedWithItsLine) {
    EXPECT_THAT(refusal_with("2,0,2,", "2,0,"), mentions("pond.tmx:6:", "5 tiles, not 6"));
    EXPECT_THAT(refusal_with("2,0,2,", "2,x,2,"), mentions("pond.tmx:6:", "\"x\" is no tile"));
    EXPECT_THAT(refusal_with(R"(x="8")", R"(x="8,5")"), mentions("pond.tmx:12:", "x must be"));
    EXPECT_THAT(refusal_with(R"(firstgid="10")", R"(firstgid="ten")"),
                mentions("pond.tmx:5:", "firstgid must be"));
}

TEST(TiledFaults, AFileCutOffAnywhereIsRefused) {
    for (std::size_t length = 0; length < small_tmx.size() - 1; length += 7) {
        EXPECT_THAT(refusal_with(small_tmx, small_tmx.substr(0, length)), mentions("pond.tmx:"));
    }
}

TEST(TiledFaults, AMissingTilesetIsNamed) {
    EXPECT_THAT(refusal_with("props.tsx", "lost.tsx"), mentions("lost.tsx", "no such file"));
}

} // namespace
} // namespace gloam
