#include "catalog/games.hpp"
#include "core/text.hpp"
#include "games/hover/view/arena_check.hpp"
#include "games/hover/view/setup.hpp"
#include "match/maps.hpp"
#include "match/starter_map.hpp"
#include "support/matchers.hpp"
#include "support/players_folder.hpp"

namespace gloam::hover {
namespace {

MapTools tools_of(std::string_view game) { return find_game(game).maps.value_or(MapTools()); }

std::string all_said_of(const TiledMap& map) {
    MapFindings findings = check_arena(map, {});
    check_map_properties(map, "hover", findings);
    return findings.report(map.source);
}

std::vector<std::string> maps_offered_by(std::string_view game) {
    const std::vector<Choice> choices = find_game(game).choices({});
    std::vector<std::string> names;
    for (const auto& option : std::ranges::find(choices, "map", &Choice::key)->options) {
        names.push_back(option.value);
    }
    return names;
}

class ShippedArena : public testing::TestWithParam<const char*> {
protected:
    TiledMap map = read_tiled_map(find_map("hover", GetParam()));
    Arena arena = make_arena(map, load_rules());
};

TEST_P(ShippedArena, ItPassesTheCheckAndHasItsPictures) {
    EXPECT_EQ(all_said_of(map), "");
    EXPECT_THAT(map.missing_images, testing::IsEmpty());
    EXPECT_EQ(arena.size, Cell(64, 48));
    EXPECT_EQ(crowd_of(map).text(), "2 to 8 players");
}

TEST_P(ShippedArena, EveryCraftStartsWithAClearRunTowardTheMiddle) {
    constexpr float run = 3;
    ASSERT_GE(arena.spawns.size(), most_seats);
    for (const Vec2 spawn : arena.spawns) {
        const Vec2 ahead = spawn + run * glm::normalize(Vec2(arena.size) / 2.0F - spawn);
        EXPECT_TRUE(arena.obstacles.has_room(spawn, ahead, load_rules().craft.radius, no_gates))
            << testing::PrintToString(spawn);
    }
}

INSTANTIATE_TEST_SUITE_P(All, ShippedArena, testing::Values("rooftop", "harbour", "plaza"));

TEST(OwnArena, ANewOnePassesTheCheckAndComesWithItsProject) {
    const TemporaryFolder folder;
    const TiledMap map =
        read_tiled_map(make_starter_map(tools_of("hover"), folder.path() / "pier"));
    EXPECT_EQ(all_said_of(map), "");
    EXPECT_THAT(map.missing_images, testing::IsEmpty());
    const Arena arena = make_arena(map, load_rules());
    EXPECT_EQ(arena.title, "Pier");

    // python3 -m tools.palette writes it.
    const std::string project = read_text(folder.path() / "pier/hover.tiled-project");
    for (const auto& names :
         {arena.prop_kinds.names(), arena.wall_styles, load_rules().surfaces.names()}) {
        for (const std::string& name : names) EXPECT_THAT(project, mentions('"' + name + '"'));
    }
}

TEST(OwnArena, EachGameOffersOnlyItsOwnMapsEvenIfTheyNameNoGame) {
    PlayersFolder folder;
    for (const std::string game : {"curse", "hover"}) {
        const std::string text = read_tiled_map(data_path(tools_of(game).starter)).text;
        ASSERT_THAT(text, mentions("\"game\""));
        folder.write("maps/named_" + game + ".tmx", text);
        folder.write("maps/bare_" + game + ".tmx", replaced(text, "\"game\"", "\"remark\""));
    }
    EXPECT_THAT(
        maps_offered_by("hover"),
        testing::UnorderedElementsAre("harbour", "plaza", "rooftop", "named_hover", "bare_hover"));
    EXPECT_THAT(maps_offered_by("curse"), testing::IsSupersetOf({"named_curse", "bare_curse"}));
    EXPECT_THAT(maps_offered_by("curse"), testing::Not(testing::Contains(mentions("hover"))));
}

TEST(OwnArena, AMapOfTheOtherGameIsToldSoInOneLine) {
    const auto refusal = [](std::string_view game, const TiledMap& map) {
        return refusal_of([&] { return tools_of(game).check(map, {}); });
    };
    TiledMap land = read_tiled_map(data_path(tools_of("curse").starter));
    EXPECT_THAT(refusal("hover", land), mentions("not an arena", "\"curse\""));
    EXPECT_THAT(refusal("curse", read_tiled_map(data_path(tools_of("hover").starter))),
                mentions("not a map for Curse", "\"hover\""));
    land.labels.properties.clear();
    EXPECT_THAT(refusal("hover", land), mentions("not an arena", "class floor"));
}

} // namespace
} // namespace gloam::hover
