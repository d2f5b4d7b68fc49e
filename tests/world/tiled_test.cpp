#include "world/tiled_maps.hpp"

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
    return map_among(text, {{"tiles/props.tsx", std::string(props_tsx)}});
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

TEST(Tiled, Utf16ReadsTheSame) {
    std::string wide = "\xff\xfe";
    for (const char letter : small_tmx) wide += {letter, '\0'};
    expect_same_map(tiled_map_from(wide), tiled_map_from(small_tmx));
}

TEST(Tiled, EveryFileThatWasReadIsListed) {
    const std::vector<Path> files = tiled_map_from(small_tmx).files;
    ASSERT_EQ(files.size(), 2);
    EXPECT_EQ(files[0].filename(), "pond.tmx");
    EXPECT_EQ(files[1], files[0].parent_path() / "tiles/props.tsx");
}

TEST(TiledFaults, AnotherOrientationIsRefusedByName) {
    for (const std::string name : {"isometric", "staggered", "hexagonal", "oblique"}) {
        EXPECT_THAT(refusal_with("orthogonal", name), mentions("pond.tmx:2:", name, "change"));
        EXPECT_THAT(refusal_among(tmj_round(R"("orientation":")" + name + '"')), mentions(name));
    }
}

TEST(TiledFaults, AMissingImageIsWarnedOfOnceByName) {
    TemporaryFolder folder;
    folder.write("here.png", "");
    const Path file = folder.write("pond.tmx", tmx_round(R"(
        <tileset firstgid="1"><image source="art\lost.png"/></tileset>
        <tileset firstgid="9"><tile id="0"><image source="art/lost.png"/></tile>
                              <tile id="1"><image source="here.png"/></tile></tileset>
        <imagelayer><image source="sky&#27;.png"/></imagelayer>)"));
    testing::internal::CaptureStderr();
    read_tiled_map(file);
    const TiledMap map = read_tiled_map(file);
    const std::string warnings = testing::internal::GetCapturedStderr();
    EXPECT_THAT(warnings, mentions("pond.tmx", "art/lost.png is missing", "sky"));
    EXPECT_EQ(std::ranges::count(warnings, '\n'), 2) << warnings;
    EXPECT_EQ(std::ranges::count(warnings, '\x1b'), 0);
    EXPECT_EQ(map.missing_images.size(), 2);
    EXPECT_THAT(map.text, testing::Not(mentions(".png")));
}

// Replays from the first release may hold image layers.
TEST(TiledFaults, TextFromTheWireReachesNoFileAndWarnsOfNone) {
    testing::internal::CaptureStderr();
    const std::string pictured = tmx_round(R"(<imagelayer><image source="a.png"/></imagelayer>)");
    EXPECT_THAT(parse_tiled_map(pictured, "wire").missing_images, testing::IsEmpty());
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    for (const std::string& text :
         {tmx_round(R"(<tileset firstgid="1" source="a.tsx"/>)"),
          tmx_round(R"(<objectgroup><object template="a.tx"/></objectgroup>)"),
          tmj_round(R"("tilesets":[{"firstgid":1,"source":"a.tsj"}])")}) {
        EXPECT_THAT(refusal_of([&] { return parse_tiled_map(text, "wire"); }),
                    mentions("wire:2:", "refers to a file"));
    }
}

TEST(TiledFaults, WhatIsNoMapIsRefused) {
    for (const std::string_view text : {props_tsx, {R"({"width": 3})"}, {""}, {"[]"}, {"\x89PNG"}})
        EXPECT_THAT(refusal_among(text), mentions("pond.tmx:1:"));
    EXPECT_THAT(refusal_among(props_tsx), mentions("no Tiled map"));
    EXPECT_THAT(refusal_with("tiles/props.tsx", "pond.tmx"), mentions("no Tiled tileset"));
}

TEST(TiledFaults, ASizePastTheLimitIsRefusedBeforeAnythingIsMade) {
    EXPECT_THAT(refusal_with(R"(width="3")", R"(width="1025")"), mentions("1025", "1 to 1024"));
    EXPECT_THAT(refusal_with(R"(width="3")", R"(width="0")"), mentions("1 to 1024"));
    EXPECT_THAT(refusal_with(R"(width="3")", R"(width="1e30")"), mentions("width must be"));
    EXPECT_THAT(refusal_with(R"(tilewidth="16")", ""), mentions("no size"));
}

TEST(TiledFaults, DamageIsReportedWithItsLine) {
    EXPECT_THAT(refusal_with("2,0,2,", "2,0,"), mentions("pond.tmx:6:", "5 tiles, not 6"));
    EXPECT_THAT(refusal_with("2,0,2,", "2,0,2,2,"), mentions("pond.tmx:6:", "over 6 tiles"));
    EXPECT_THAT(refusal_with("csv", "morse"), mentions("pond.tmx:6:", "morse"));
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
    EXPECT_THAT(refusal_with("props.tsx", "lost.tsx"),
                mentions("pond.tmx:5:", "lost.tsx", "no such file"));
}

} // namespace
} // namespace gloam
