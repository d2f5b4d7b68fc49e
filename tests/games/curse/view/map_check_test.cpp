#include "core/text.hpp"
#include "games/curse/game.hpp"
#include "games/curse/support/scene.hpp"
#include "games/curse/view/land_reader.hpp"
#include "match/maps.hpp"
#include "support/matchers.hpp"
#include "support/players_folder.hpp"

namespace gloam::curse {
namespace {

const std::vector<Placed> two_spawns{{"spawn", {3.5F, 3.5F}}, {"spawn", {40.5F, 28.5F}}};

TiledMap field_with(const Sketch& part, std::vector<Placed> objects = {}) {
    objects.insert(objects.end(), two_spawns.begin(), two_spawns.end());
    TiledMap map = map_from(overlaid(field(), {20, 10}, part), objects);
    map.labels.properties["most_players"] = "2";
    return map;
}

// Its faults, and all that it says.
std::pair<std::size_t, std::string> checked(const TiledMap& map) {
    MapFindings findings = check_map(map, {});
    check_map_properties(map, "curse", findings);
    return {findings.faults(), findings.report("m")};
}

using testing::Pair;

TEST(MapCheck, ASoundMapGetsNoWord) {
    EXPECT_THAT(checked(field_with({"HHHH", "H::H", "HDDH"})), Pair(0, ""));
}

TEST(MapCheck, EveryShippedMapAndTheStarterPass) {
    std::vector<Path> files{data_path(Curse::starter_map)};
    for (const std::string& name : names_in(data_path("curse/maps"), ".tmx")) {
        files.push_back(find_map("curse", name));
    }
    ASSERT_GE(files.size(), 2);
    for (const Path& file : files) {
        const auto [faults, report] = checked(read_tiled_map(file));
        EXPECT_EQ(faults, 0) << file << '\n' << report;
    }
}

TEST(MapCheck, AWalledInSpawnIsUnreachableButTheMapStillPlays) {
    const TiledMap map = field_with({"####", "#..#", "#..#", "####"}, {{"spawn", {22, 12}}});
    EXPECT_THAT(checked(map), Pair(1, mentions("at tile 22,12", "unreachable")));
    EXPECT_FALSE(check_map(map, {}).is_refused);
    EXPECT_EQ(make_land(map, rules_with("")).spawns.size(), 3);
    EXPECT_EQ(checked(field_with({"####", "#..#", "#..#", "#dd#"}, {{"spawn", {22, 12}}})).first,
              0);
}

TEST(MapCheck, SpawnsAreInSightWhenNearOrLitUnlessAWallIsBetween) {
    const std::vector<Placed> near{{"spawn", {17.5F, 11.5F}}, {"spawn", {24.5F, 11.5F}}};
    EXPECT_THAT(checked(field_with({}, near)), Pair(1, mentions("17,11 and 24,11", "in sight")));
    EXPECT_EQ(checked(field_with({"#", "#", "#"}, near)).first, 0);

    std::vector<Placed> far{{"spawn", {17.5F, 16.5F}}, {"spawn", {31.5F, 16.5F}}};
    EXPECT_EQ(checked(field_with({}, far)).first, 0);
    far.push_back({"campfire", {33, 16}});
    EXPECT_THAT(checked(field_with({}, far)),
                Pair(testing::Gt(0), mentions("17,16 and 31,16", "31,16 out of the light")));
}

TEST(MapCheck, ABuildingNeedsAWayInAndAnOpenDoorwayIsOnlyNoted) {
    EXPECT_THAT(checked(field_with({"HHHH", "H::H", "HHHH"})),
                Pair(1, mentions("at tile 20,10", "to 23,12 has no door")));
    EXPECT_THAT(checked(field_with({"HHHH", "H::H", "HDDH", "####"})),
                Pair(1, mentions("no door that can be reached")));
    EXPECT_THAT(checked(field_with({"HHHH", "H::H", "H::H"})),
                Pair(0, mentions("note: at tile 20,10", "open doorway")));
}

TEST(MapCheck, ADoorOverAWallIsAFault) {
    TiledMap map = field_with({"####"});
    map.objects.push_back({0, "", {"door", {}}, {21, 10}, {2, 1}});
    EXPECT_THAT(checked(map), Pair(1, mentions("at tile 22,10", "erase the wall")));
}

TEST(MapCheck, AllThatTheReaderRefusesIsListedAtOnceAndEachOnlyOnce) {
    TiledMap map = field_with({"~~~..:::..#", "~~~..:....."}, {{"campfier", {6, 20}},
                                                               {"spwan", {8, 20}},
                                                               {"door", {9, 22}},
                                                               {"oak", {900, 1}},
                                                               {"spawn", {30.5F, 10.5F}}});
    map.tiles['~'].properties["surface"] = "watter";
    map.tiles[1].properties["style"] = "stoen";
    EXPECT_THAT(checked(map),
                Pair(8, mentions("at tile 20,10 and 5 more", "\"water\"?", "\"stone\"?",
                                 "filled rectangle", "at tile 6,20", "\"campfire\"?", "\"spawn\"?",
                                 "at tile 9,22: a door", "off the map", "30,10: a spawn has no")));
    EXPECT_TRUE(check_map(map, {}).is_refused);
}

TEST(MapCheck, TilesAreCountedAsTiledCountsThemOnAnInfiniteMap) {
    TiledMap map = field_with({}, {{"oka", {5, 9}}});
    map.origin = {-16, 32};
    EXPECT_THAT(checked(map), Pair(1, mentions("at tile -11,41")));
}

TEST(MapCheck, AFloodOfFaultsIsCutShortAndCounted) {
    std::vector<Placed> strays;
    strays.reserve(80);
    for (int i = 0; i < 80; ++i) strays.push_back({fmt::format("stray{}", i), {9, 9}});
    const auto [faults, report] = checked(field_with({}, strays));
    EXPECT_EQ(faults, 80);
    EXPECT_EQ(std::ranges::count(report, '\n'), MapFindings::most_listed + 1);
    EXPECT_THAT(report, mentions("and 30 more to mend"));
}

TEST(MapCheck, TheMapsOwnPropertiesAreChecked) {
    TiledMap map = field_with({});
    map.labels.properties = {{"game", "hover"}, {"fewest_players", "lots"}, {"titel", "Moor"}};
    EXPECT_THAT(checked(map), Pair(2, mentions("\"hover\"", "\"lots\"", "did you mean \"title\"?",
                                               "spawns for 2 of 10 players")));
    map.labels.properties = {{"fewest_players", "3"}, {"most_players", "2"}};
    EXPECT_THAT(checked(map), Pair(1, mentions("swap them")));
}

// The starter map in the player's folder, with each pair's first text replaced by its second.
void shelve_starter(PlayersFolder& folder, const std::string& name,
                    const std::map<std::string, std::string>& changes) {
    std::string text = read_tiled_map(data_path(Curse::starter_map)).text;
    for (const auto& [from, to] : changes) {
        ASSERT_THAT(text, mentions(from));
        text = replaced(text, from, to);
    }
    folder.write("maps/" + name + ".tmx", text);
}

TEST(OwnMap, NamesInAnotherLetterCaseReadTheSame) {
    PlayersFolder folder;
    shelve_starter(folder, "plain", {});
    shelve_starter(folder, "loud",
                   {{"\"spawn\"", "\"Spawn\""},
                    {"\"wall\"", "\"WALL\""},
                    {"\"oak\"", "\"Oak\""},
                    {"\"surface\"", "\"Surface\""},
                    {"\"dirt\"", "\"DIRT\""},
                    {"\"plum\"", "\"Plum\""},
                    {"\"curse\"", "\"Curse\""}});
    EXPECT_THAT(checked(read_tiled_map(find_map("curse", "LOUD"))), Pair(0, ""));
    const Land plain = prepare({.map = "plain"}).land;
    const Land loud = prepare({.map = "loud"}).land;
    EXPECT_TRUE(loud.ground == plain.ground && loud.walls == plain.walls);
    EXPECT_EQ(loud.spawns, plain.spawns);
}

TEST(OwnMap, TheUsualNumberOfBotsFollowsTheMapButOneThatIsAskedForStands) {
    PlayersFolder folder;
    shelve_starter(folder, "snug", {{"value=\"10\"", "value=\"4\""}});
    EXPECT_EQ(prepare({.map = "snug"}).seats.size(), 4);
    EXPECT_EQ(prepare({.map = "snug", .bots = 12}).seats.size(), 12);
    folder.write("rules/crowded.toml", "[match]\nplayers = 14\n");
    EXPECT_EQ(prepare({.map = "snug", .rules = "crowded"}).seats.size(), 14);
    const std::vector<Choice> choices = setup_choices({{"map", "snug"}});
    EXPECT_EQ(std::ranges::find(choices, "bots", &Choice::key)->usual, "3");
}

// python3 -m tools.tiled_project writes it.
TEST(TiledProject, ItOffersEveryClassSurfaceAndStyleThatTheGameReads) {
    const auto text_of = [](const Tree& tree) { return std::get<std::string>(tree.value); };
    const Tree project = parse_json(read_text(data_path("curse/maps/curse.tiled-project")));
    std::map<std::string, std::vector<std::string>> offered;
    for (const Tree& type : project.find("propertyTypes")->children) {
        const std::string name = text_of(*type.find("name"));
        if (const Tree* const values = type.find("values")) {
            for (const Tree& value : values->children) offered[name].push_back(text_of(value));
        } else {
            offered["classes"].push_back(name);
        }
    }
    const Rules rules = rules_with("");
    std::vector<std::string> classes = make_land(field_with({}), rules).prop_kinds.names();
    classes.insert(classes.end(), {"ground", "wall", "roof", "spawn", "door", "area", "viewpoint"});
    const std::string for_older_tiled =
        read_text(data_path("curse/maps") / text_of(*project.find("objectTypesFile")));
    for (const std::string& name : classes)
        EXPECT_THAT(for_older_tiled, mentions('"' + name + '"'));
    classes.emplace_back("curse");
    EXPECT_THAT(offered["classes"], testing::UnorderedElementsAreArray(classes));
    EXPECT_THAT(offered["surface"], testing::UnorderedElementsAreArray(rules.surfaces.names()));
    EXPECT_THAT(offered["wall_style"], testing::UnorderedElementsAreArray(wall_styles()));
    EXPECT_THAT(offered["roof_style"], testing::UnorderedElementsAreArray(roof_styles()));
}

} // namespace
} // namespace gloam::curse
