// One map reads the same however Tiled saved it.

#include "core/base64.hpp"
#include "core/compress.hpp"
#include "support/property.hpp"
#include "world/tiled_maps.hpp"

namespace gloam {
namespace {

// Each holds 2, 0, 2, 0, 2 and 4095, the last with all four flips.
constexpr std::string_view six_as_csv = "2,0,268435458,\n0,2147483650,4026535935";
constexpr std::string_view six_as_base64 = "AgAAAAAAAAACAAAQAAAAAAIAAID/DwDw";
constexpr std::string_view six_as_zlib = "eJxjYoAAJgYGASjd8J+f4QMACOEClQ==";
constexpr std::string_view six_as_gzip = "H4sIAAAAAAACA2NigAAmBgYBKN3wn5/hAwCpgXrSGAAAAA==";

auto are_the_six() { return testing::ElementsAre(2, 0, 2, 0, 2, 4095); }

NamedTexts six_by_compression() {
    return {{"", std::string(six_as_base64)},
            {"zlib", std::string(six_as_zlib)},
            {"gzip", std::string(six_as_gzip)},
            {"zstd", to_base64(compressed(from_base64(six_as_base64, 24).value()))}};
}

std::string packed_tmx(std::string_view compression, std::string_view data,
                       std::string_view header = R"(width="3" height="2")") {
    return tmx_round(
        fmt::format("<layer><data encoding='base64' compression='{}'>\n  {}\n</data></layer>",
                    compression, data),
        header);
}

std::string tmj_layer(std::string_view members) {
    return tmj_round(fmt::format(R"("layers":[{{{},"type":"tilelayer"}}])", members));
}

TEST(TiledFormats, EveryCompressionReadsTheSameInXmlAndJson) {
    for (const auto& [compression, data] : six_by_compression()) {
        EXPECT_THAT(tiles_in(map_among(packed_tmx(compression, data))), are_the_six());
        for (const char* slash : {"/", "\\/", "\\u002F"}) {
            const std::string layer =
                fmt::format(R"("compression":"{}", "data" : "{}","encoding":"base64")", compression,
                            replaced(data, "/", slash));
            EXPECT_THAT(tiles_in(map_among(tmj_layer(layer))), are_the_six()) << layer;
        }
    }
}

TEST(TiledFormats, ArraysAndTileElementsReadTheSame) {
    EXPECT_THAT(tiles_in(map_among(tmj_layer(fmt::format(R"("data":[{}])", six_as_csv)))),
                are_the_six());
    EXPECT_THAT(tiles_in(map_among(tmx_round(R"(<layer><data>
        <tile gid="2"/><tile/><tile gid='268435458'></tile> <!-- a gap -->
        <tile gid="0" /><tile  gid="2147483650"/><tile gid="4026535935"/></data></layer>)"))),
                are_the_six());
}

TEST(TiledFormats, PackedDataOfTheWrongLengthIsRefused) {
    for (const auto& [compression, data] : six_by_compression()) {
        for (const std::string& text : {packed_tmx(compression, data, R"(width="2" height="2")"),
                                        packed_tmx(compression, data, R"(width="4" height="2")"),
                                        packed_tmx(compression, data.substr(0, data.size() - 6)),
                                        packed_tmx(compression, "*" + data)}) {
            EXPECT_THAT(refusal_among(text), mentions("pond.tmx:2:", "save it again")) << text;
        }
    }
    EXPECT_THAT(refusal_among(packed_tmx("lzma", six_as_zlib)), mentions("lzma"));
}

TEST(TiledFormats, Base64GivesBackAnyBytes) {
    EXPECT_EQ(to_base64("gloam"), "Z2xvYW0=");
    expect_always(100, [](const std::string& bytes) {
        RC_ASSERT(from_base64(to_base64(bytes), bytes.size()).value() == bytes);
    });
}

constexpr std::string_view rich_tmx = R"(<properties>
 <property name="Story">one
"two" &amp; &lt;three></property>
 <property name="lamp" type="class" propertytype="Light"><properties>
  <property name="radius" type="float" value="2.5"/>
  <property name="flame" type="class"><properties><property name="lit" value="true"/></properties>
  </property></properties></property>
 <property name="loot" type="list"><item value="rock"/><item type="int" value="-3"/></property>
</properties>
<tileset firstgid="1" tilewidth="10" tileheight="20">
 <tile id="1" class="Wall"><properties><property name="style" value="log"/></properties></tile>
</tileset>
<group offsetx="10" visible="0"><group offsety="5">
 <layer name="floor" class="Deep" offsetx="10"><data encoding="csv">2,0,0,0,0,2</data></layer>
 <objectgroup name="things">
  <object id="1" name="path" x="1" y="2"><polyline points="0,0 10,-5.5"/></object>
  <object id="2" type="pool" x="1" y="2" width="3" height="4"><ellipse/></object>
  <object id="3" gid="2" x="1" y="2" rotation="45"/>
 </objectgroup>
</group></group>)";

constexpr std::string_view rich_layers = R"("layers":[
 {"type":"group","offsetx":10,"visible":false,"layers":[{"offsety":5,"layers":[
  {"class":"Deep","data":[2,0,0,0,0,2],"name":"floor","offsetx":10,"type":"tilelayer"},
  {"name":"things","type":"objectgroup","objects":[
   {"id":1,"name":"path","x":1,"y":2,"polyline":[{"x":0,"y":0},{"x":10,"y":-5.5}]},
   {"id":2,"type":"pool","x":1,"y":2,"width":3,"height":4,"ellipse":true},
   {"id":3,"gid":2,"type":"","x":1,"y":2,"rotation":45}]}],"type":"group"}]}])";

constexpr std::string_view rich_new_json = R"(,"properties":[
 {"name":"Story","type":"string","value":"one\n\"two\" & <three>"},
 {"name":"lamp","type":"class","value":{"radius":2.5,"flame":{"lit":true}}},
 {"name":"loot","type":"list","value":[{"type":"string","value":"rock"},{"value":-3}]}],
"tilesets":[{"firstgid":1,"tilewidth":10,"tileheight":20,
 "tiles":[{"id":1,"type":"Wall","properties":[{"name":"style","value":"log"}]}]}])";

constexpr std::string_view rich_old_json = R"(,"properties":{"Story":"one\n\"two\" & <three>",
 "lamp":{"radius":2.5,"flame":{"lit":true}},"loot":["rock",-3]},"propertytypes":{"Story":"string"},
"tilesets":[{"firstgid":1,"tilewidth":10,"tileheight":20,
 "tileproperties":{"1":{"style":"log"}},"tiles":{"1":{"type":"Wall"}}}])";

TEST(TiledFormats, PropertiesOfEveryKindAreText) {
    const Labels labels = map_among(tmx_round(rich_tmx)).labels;
    EXPECT_EQ(labels.property("story"), "one\n\"two\" & <three>");
    EXPECT_EQ(labels.property("lamp.radius"), "2.5");
    EXPECT_EQ(labels.property("lamp.flame.lit"), "true");
    EXPECT_EQ(labels.property("loot.1"), "-3");
}

TEST(TiledFormats, HiddenGroupsAreReadWithTheirOffsets) {
    const TiledMap map = map_among(tmx_round(rich_tmx));
    const TileLayer& floor = map.layers.at(0);
    EXPECT_EQ(floor.labels.type, "deep");
    EXPECT_EQ(floor.offset, Vec2(2, 0.5F));
    EXPECT_FALSE(floor.visible);
    EXPECT_EQ(map.objects.at(0).layer, "things");
    EXPECT_THAT(map.objects.at(0).at, is_at({1.1F, 0.7F}));
    EXPECT_FALSE(map.objects.at(0).visible);
}

TEST(TiledFormats, NewAndOldJsonReadAsTheXmlDoes) {
    for (const std::string_view rest : {rich_new_json, rich_old_json}) {
        expect_same_map(map_among(tmj_round(std::string(rich_layers).append(rest))),
                        map_among(tmx_round(rich_tmx)));
    }
}

TEST(TiledFormats, DamagedJsonIsReportedWithItsLine) {
    const std::string whole = tmj_round(rich_layers);
    EXPECT_THAT(refusal_among(replaced(whole, "2,0,0,0,0,2", "2,0,\"x\"")),
                mentions("pond.tmx:4:", "is no tile"));
    EXPECT_THAT(refusal_among(replaced(whole, R"("width":3,"height":4)", R"("width":"wide")")),
                mentions("pond.tmx:7:", "width must be"));
    EXPECT_THAT(refusal_among(replaced(whole, "45", "4,5")), mentions("pond.tmx:8:", "damaged"));
    for (std::size_t length = 1; length < whole.size(); ++length) {
        EXPECT_THAT(refusal_of([&] { return parse_tiled_map(whole.substr(0, length), "wire"); }),
                    mentions("cut off"));
    }
}

TEST(TiledFormats, AnInfiniteMapIsMovedToTheBoxRoundItsTiles) {
    const TiledMap map = map_among(tmx_round(R"(<layer><data encoding="csv">
        <chunk x="-4" y="-2" width="2" height="2">0,0,0,7</chunk>
        <chunk x="90000" y="0" width="1" height="1">0</chunk></data></layer>
        <layer><data><chunk x="-2" y="0" width="2" height="1"><tile/><tile gid="8"/></chunk></data>
        </layer><layer><data encoding="csv"/></layer>
        <objectgroup><object x="-25" y="0"/></objectgroup>)",
                                             R"(infinite="1" width="5000" height="0")"));
    EXPECT_EQ(map.origin, Cell(-3, -1));
    EXPECT_EQ(map.size, Cell(3, 2));
    EXPECT_THAT(tiles_in(map, 0), testing::ElementsAre(7, 0, 0, 0, 0, 0));
    EXPECT_THAT(tiles_in(map, 1), testing::ElementsAre(0, 0, 0, 0, 0, 8));
    EXPECT_EQ(map.objects.at(0).at, Vec2(0.5F, 1));
    expect_same_map(map, map_among(tmj_round(R"("infinite":true,"layers":[
        {"type":"tilelayer","chunks":[{"data":[0,0,0,7],"x":-4,"y":-2,"width":2,"height":2}]},
        {"type":"tilelayer","encoding":"base64",
         "chunks":[{"data":"CAAAAA==","x":-1,"y":0,"width":1,"height":1}]},
        {"type":"tilelayer","chunks":[]},{"type":"objectgroup","objects":[{"x":-25,"y":0}]}])")));
}

TEST(TiledFormats, AnInfiniteMapWithNoTilesHasOneEmptyCell) {
    const TiledMap map = map_among(tmx_round("<layer><data/></layer>", R"(infinite="1")"));
    EXPECT_THAT(tiles_in(map), testing::ElementsAre(0));
}

TEST(TiledFormats, TheLargestMapsTextIsPacked) {
    const std::string layer =
        fmt::format("<layer><data encoding='base64' compression='zstd'>{}</data></layer>",
                    to_base64(compressed(std::string(4 * mebibyte, '\x01'))));
    const TiledMap map = map_among(tmx_round(repeated(layer, 2), R"(width="1024" height="1024")"));
    EXPECT_EQ((map.layers.at(1).tiles[{1023, 1023}]), 0x01010101);
    EXPECT_LT(map.text.size(), 10'000);
}

} // namespace
} // namespace gloam
