#include "games/hover/view/setup.hpp"
#include "games/hover/view/yard.hpp"
#include "support/matchers.hpp"

namespace gloam::hover {
namespace {

Arena arena_of(const TiledMap& map) { return make_arena(map, load_rules()); }

TEST(ArenaReader, TilesBecomeSurfacesAndStyledWalls) {
    const Arena arena = arena_of(yard_with({"#~"}));
    EXPECT_EQ(arena.ground[Cell(11, 10)], load_rules().surfaces.find("ice"));
    ASSERT_NE(arena.walls[sketch_corner], 0);
    EXPECT_EQ(arena.wall_styles.at(arena.walls[sketch_corner] - 1U), "hedge");
    EXPECT_EQ(arena.walls[Cell(11, 10)], 0);
}

TEST(ArenaReader, ABlockOfWallIsOneObstacle) {
    const Arena arena = arena_of(yard_with({"###", "###"}));
    ASSERT_EQ(arena.obstacles.all().size(), 1);
    EXPECT_THAT(arena.obstacles.all()[0].shape.box.size(), is_at({3, 2}));
}

TEST(ArenaReader, ABumperIsSolidAndKicksButPaintIsNeither) {
    const Arena arena =
        arena_of(with_object(with_object(yard_with(), "helipad", {10, 10}), "bumper", {25, 10}));
    EXPECT_EQ(arena.props.size(), 2);
    EXPECT_TRUE(arena.obstacles.has_room({10, 10}, 0.5F, no_gates));
    EXPECT_FALSE(arena.obstacles.has_room({25, 10}, 0.5F, no_gates));
    EXPECT_THAT(arena.kicks, testing::ElementsAre(testing::Gt(0)));
}

TEST(ArenaReader, TheSkyComesFromTheMapsProperties) {
    TiledMap map = yard_with();
    EXPECT_EQ(arena_of(map).sky.ambient, Sky().ambient);
    for (const char* colour : {"#336699", "#ff336699"}) {
        map.labels.properties = {{"ambient", colour}, {"rain", "0.5"}, {"snow", "1"}};
        const Sky sky = arena_of(map).sky;
        EXPECT_EQ(sky.ambient, rgb(0x336699));
        EXPECT_EQ(sky.rain, 0.5F);
        EXPECT_EQ(sky.snow, 1);
    }
}

TEST(ArenaReader, ASkyThatMakesNoSenseIsRefusedByName) {
    for (const auto& [name, value] : {std::pair("ambient", "blue"), std::pair("ambient", "#123"),
                                      std::pair("rain", "2"), std::pair("snow", "nan")}) {
        TiledMap map = yard_with();
        map.labels.properties[name] = value;
        EXPECT_THAT(refusal_of([&] { return arena_of(map); }), mentions(name, value, "make it"));
    }
}

TEST(ArenaReader, EveryPropAndSurfaceHasItsArtAndEveryWallItsFaceAndTrim) {
    const Arena arena = arena_of(yard_with());
    const auto expect_art = [](const std::string& name) {
        EXPECT_TRUE(std::filesystem::exists(data_path("hover/art/" + name + ".svg"))) << name;
    };
    for (const std::string& prop : arena.prop_kinds.names()) expect_art("props/" + prop);
    const Rules rules = load_rules();
    for (const std::string& floor : rules.surfaces.names()) expect_art("ground/" + floor);
    for (const std::string& style : arena.wall_styles) expect_art("walls/" + style + "_face");
    EXPECT_EQ(arena.wall_trims.size(), arena.wall_styles.size());
    EXPECT_THAT(arena.wall_trims, testing::Each(testing::Ne(white)));
}

} // namespace
} // namespace gloam::hover
