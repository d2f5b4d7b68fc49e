#include "world/tiled_maps.hpp"

namespace gloam {
namespace {

using testing::ElementsAre;

MapObject only_object(std::string_view object, std::string_view tileset = "") {
    return map_among(tmx_round(fmt::format("{}<objectgroup>{}</objectgroup>", tileset, object)))
        .objects.at(0);
}

TEST(TiledObjects, EachShapeIsKnown) {
    for (const auto& [inside, shape] : {std::pair{"", ObjectShape::rectangle},
                                        {"<point/>", ObjectShape::point},
                                        {"<ellipse/>", ObjectShape::ellipse},
                                        {"<capsule/>", ObjectShape::capsule},
                                        {"<text>Hello</text>", ObjectShape::text},
                                        {"<polygon points='0,0 1,1'/>", ObjectShape::polygon},
                                        {"<polyline points='0,0 1,1'/>", ObjectShape::polyline}}) {
        EXPECT_EQ(only_object(fmt::format("<object>{}</object>", inside)).shape, shape) << inside;
    }
}

TEST(TiledObjects, APolygonTurnsAboutItsAnchor) {
    const MapObject fence = only_object(
        R"(<object x="10" y="20" rotation="90"><polygon points="0,0 20,0 0,10"/></object>)");
    EXPECT_EQ(fence.at, Vec2(1, 2));
    EXPECT_THAT(fence.points, ElementsAre(is_at({1, 2}), is_at({1, 4}), is_at({0, 2})));
    EXPECT_THAT(
        refusal_of([] { return only_object("<object><polygon points='0,0 1'/></object>"); }),
        mentions("pond.tmx:2:", "\"1\" is no point"));
}

TEST(TiledObjects, ATileObjectsBoxFollowsItsTilesetsAlignment) {
    for (const auto& [alignment, corner] : {std::pair{"unspecified", Vec2(5, 1)},
                                            {"topleft", Vec2(5, 5)},
                                            {"center", Vec2(4, 3)},
                                            {"bottom", Vec2(4, 1)},
                                            {"right", Vec2(3, 3)}}) {
        const MapObject oak = only_object(
            R"(<object gid="1" x="50" y="50"/>)",
            fmt::format(R"(<tileset firstgid="1" tilewidth="20" tileheight="40" {}="{}"/>)",
                        "objectalignment", alignment));
        EXPECT_EQ(oak.at, Vec2(5, 5));
        EXPECT_THAT(oak.points.at(0), is_at(corner)) << alignment;
        EXPECT_THAT(oak.points.at(2), is_at(corner + Vec2(2, 4))) << alignment;
    }
}

// The same tileset and template, in each of the two formats.
NamedTexts lamp_files() {
    return {
        {"props.tsx", R"(<tileset><tile id="2" type="lamp"><properties>
            <property name="a" value="tile"/><property name="b" value="tile"/>
            <property name="c" value="tile"/></properties></tile></tileset>)"},
        {"props.tsj", R"({"type":"tileset","tiles":[{"id":2,"class":"lamp","properties":[
            {"name":"a","value":"tile"},{"name":"b","value":"tile"},{"name":"c","value":"tile"}]}]})"},
        {"kit/lamp.tx", R"(<template><tileset firstgid="5" source="..\props.tsj"/>
            <object name="Lamp" gid="2147483655" width="10" height="20"><properties>
            <property name="b" value="template"/><property name="c" value="template"/>
            </properties></object></template>)"},
        {"kit/lamp.tj", R"({"tileset":{"firstgid":5,"source":"..\/props.tsx"},"type":"template",
            "object":{"name":"Lamp","gid":2147483655,"width":10,"height":20,"properties":[
            {"name":"b","value":"template"},{"name":"c","value":"template"}]}})"},
    };
}

void expect_a_wide_lamp(const MapObject& lamp) {
    EXPECT_EQ(lamp.name, "Lamp");
    EXPECT_EQ(lamp.labels, (Labels{"lamp", {{"a", "tile"}, {"b", "template"}, {"c", "object"}}}));
    EXPECT_EQ(lamp.at, Vec2(1, 0));
    EXPECT_EQ(lamp.size, Vec2(3, 2));
    EXPECT_TRUE(lamp.mirrored);
}

TEST(TiledObjects, AnObjectOverridesItsTemplateAndThatItsTile) {
    const std::string xml = tmx_round(R"(<tileset firstgid="1"><tile id="6" type="oak"/></tileset>
        <tileset firstgid="40" source="props.tsx"/><objectgroup>
        <object template="LAMP" x="10" width="30">
         <properties><property name="c" value="object"/></properties></object></objectgroup>)");
    const std::string json = tmj_round(R"("layers":[{"type":"objectgroup","objects":[
        {"template":"LAMP","x":10,"width":30,"properties":[{"name":"c","value":"object"}]}]}])");
    for (const std::string& map : {xml, json}) {
        for (const char* model : {"kit/lamp.tx", "kit/lamp.tj"})
            expect_a_wide_lamp(map_among(replaced(map, "LAMP", model), lamp_files()).objects.at(0));
    }
}

TEST(TiledObjects, ATemplateAndItsTilesetAreReadOnce) {
    const TiledMap map = map_among(tmx_round(R"(<tileset firstgid="40" source="props.tsx"/>
        <tileset firstgid="50"><tile id="0" type="oak"/></tileset><objectgroup>
        <object template="kit/lamp.tj"/><object template="kit/lamp.tj" name="Old" gid="50"/>
        </objectgroup>)"),
                                   lamp_files());
    EXPECT_EQ(map.files.size(), 3);
    EXPECT_EQ(map.objects.at(0).labels.type, "lamp");
    EXPECT_EQ(map.objects.at(1).labels.type, "oak");
    EXPECT_EQ(map.objects.at(1).name, "Old");
}

TEST(TiledObjects, AFaultInATemplateNamesThatFile) {
    const std::string map = tmx_round(R"(<objectgroup><object template="a.tx"/></objectgroup>)");
    EXPECT_THAT(refusal_among(map), mentions("pond.tmx:2:", "a.tx", "no such file"));
    EXPECT_THAT(refusal_among(map, {{"a.tx", "<template>\n\n<object gid='3'/></template>"}}),
                mentions("a.tx:3:", "no tileset"));
}

} // namespace
} // namespace gloam
