#include "games/possess/view/room.hpp"

#include "games/possess/view/room_check.hpp"
#include "support/matchers.hpp"

namespace gloam::possess {
namespace {

using testing::Pair;

TiledMap with_object(TiledMap map, const std::string& type, Vec2 at, const std::string& kind = {}) {
    map.objects.push_back({.name = "", .labels = {type, {{"kind", kind}}}, .at = at});
    return map;
}

TiledMap without(TiledMap map, const std::string& type) {
    std::erase_if(map.objects, [&](const MapObject& object) { return object.labels.type == type; });
    return map;
}

// An open hall, 30 by 24, with a sketch at 10,10: # is a wall, O a pit, ~ water, and S a spawn in
// the middle of its tile.
TiledMap hall_with(const std::vector<std::string>& sketch = {}) {
    const std::string legend = ".#O~";
    TiledMap map;
    map.source = "hall";
    map.size = {30, 24};
    map.tiles = {{1, {"terrain", {{"surface", "flagstones"}}}},
                 {2, {"wall", {{"style", "masonry"}}}},
                 {3, {"terrain", {{"surface", "pit"}}}},
                 {4, {"terrain", {{"surface", "water"}}}}};
    map = with_object(with_object(map, "entry", {3, 21}), "exit", {26, 2});
    map = with_object(map, "spawn", {24, 6}, "Ogre");
    Grid<TileId> tiles(map.size, 1);
    for (std::size_t y = 0; y < sketch.size(); ++y) {
        for (std::size_t x = 0; x < sketch[y].size(); ++x) {
            const Cell cell = 10 + Cell(x, y);
            if (sketch[y][x] == 'S') {
                map = with_object(map, "spawn", centre_of(cell));
            } else {
                tiles[cell] = static_cast<TileId>(1 + legend.find(sketch[y][x]));
            }
        }
    }
    map.layers.push_back({"all", tiles});
    return map;
}

// Its faults, and all that is said of it.
std::pair<std::size_t, std::string> verdict_on(const TiledMap& map) {
    const MapFindings findings = check_room(map, std::vector<std::string>{"goblin", "ogre"});
    return {findings.faults(), findings.report("m")};
}

TEST(Room, ItHasWhatItsMapSays) {
    TiledMap map = with_object(hall_with({"~"}), "boss", {15, 5});
    map.labels.properties = {{"level", "Caverns"}, {"role", "boss"}, {"ambient", "#ff336699"}};
    const Room room = make_room(map, "hall");
    EXPECT_EQ(room.title, "Hall");
    EXPECT_EQ(room.level, Level::caverns);
    EXPECT_EQ(room.ambient, rgb(0x336699));
    EXPECT_THAT(room.entry, is_at({3, 21}));
    EXPECT_THAT(room.exit, is_at({26, 2}));
    EXPECT_THAT(room.boss_place, testing::Optional(is_at({15, 5})));
    EXPECT_THAT(room.spawns, testing::ElementsAre(testing::Field(&SpawnPoint::kind, "ogre")));
    EXPECT_LT(room.floor_at({10.5F, 10.5F}).pace, room.floor_at({11.5F, 10.5F}).pace);
}

TEST(Room, ChasmsAndLowPropsStopFeetButOnlyWallsAndTallPropsStopShots) {
    const TiledMap map = with_object(hall_with({"O...#"}), "bars", {18.5F, 10.5F});
    const Room room = make_room(with_object(map, "pillar", {22.5F, 10.5F}), "hall");
    for (const auto& [x, lets_shots_by] :
         {std::pair(10.5F, true), {14.5F, false}, {18.5F, true}, {22.5F, false}}) {
        EXPECT_FALSE(room.obstacles.has_room({x, 8}, {x, 13}, slim_body, no_gates)) << x;
        EXPECT_EQ(room.obstacles.is_clear({x, 8}, {x, 13}, no_gates), lets_shots_by) << x;
    }
}

TEST(Room, ABossFeelsAWallFromAsFarAsItIsWide) {
    const Room room = make_room(hall_with({"#"}), "hall");
    EXPECT_FALSE(room.obstacles.has_room({12.4F, 10.5F}, boss_body, no_gates));
    EXPECT_TRUE(room.obstacles.has_room({12.6F, 10.5F}, boss_body, no_gates));
}

TEST(RoomCheck, ASoundRoomGetsNoWord) {
    EXPECT_THAT(verdict_on(hall_with({"##OO~~", "##OO~S"})), Pair(0, ""));
}

TEST(RoomCheck, ARoomNeedsOneEntryOneExitAndASpawn) {
    for (const std::string type : {"entry", "exit", "spawn"}) {
        const TiledMap map = without(hall_with(), type);
        EXPECT_THAT(verdict_on(map), Pair(1, mentions("has no " + type, "class " + type)));
        EXPECT_THAT(refusal_of([&] { return make_room(map, "hall"); }), mentions("has no " + type));
    }
    EXPECT_THAT(verdict_on(with_object(hall_with(), "exit", {7, 8})),
                Pair(1, mentions("at tile 7,8", "second exit")));
}

TEST(RoomCheck, ABossBelongsInABossesRoomAndNeedsSpace) {
    TiledMap map = hall_with({"#"});
    EXPECT_THAT(verdict_on(with_object(map, "boss", {20, 5})), Pair(1, mentions("role to boss")));
    map.labels.properties["role"] = "boss";
    EXPECT_THAT(verdict_on(map), Pair(1, mentions("has no boss")));
    EXPECT_THAT(verdict_on(with_object(map, "boss", {12, 10})),
                Pair(1, mentions("at tile 12,10", "cramped", "1.5 tiles")));
}

TEST(RoomCheck, EveryUnknownNameIsListedAtOnceWithItsMend) {
    TiledMap map = with_object(hall_with({"#~"}), "brasier", {20, 5});
    map = with_object(map, "spawn", {20, 15}, "gobblin");
    map.tiles[2].properties["style"] = "masonary";
    map.tiles[4].properties["surface"] = "watter";
    map.labels.properties["level"] = "attic";
    EXPECT_THAT(verdict_on(map),
                Pair(5, mentions("at tile 20,5", "\"brazier\"?", "at tile 20,15", "\"goblin\"?",
                                 "\"masonry\"?", "\"water\"?", "prison, caverns or ritual")));
}

TEST(RoomCheck, ASpawnMustBeWithinAnOgresWalk) {
    const auto behind = [](const std::string& south) {
        return verdict_on(hall_with({"#####", "#...#", "#.S.#", "#...#", south}));
    };
    EXPECT_THAT(behind("#OOO#"), Pair(1, mentions("at tile 12,12", "unreachable")));
    EXPECT_THAT(behind("##.##").second, mentions("at tile 12,12", "too narrow", "2 tiles wide"));
    EXPECT_THAT(behind("#..##"), Pair(0, ""));
}

TEST(RoomCheck, TheExitMustBeReachable) {
    const TiledMap map = without(hall_with({"OOOOO", "O...O", "O...O", "O...O", "OOOOO"}), "exit");
    EXPECT_THAT(verdict_on(with_object(map, "exit", {12.5F, 12.5F})),
                Pair(1, mentions("at tile 12,12", "exit is unreachable")));
}

TEST(RoomCheck, ANookThatNoOgreCanReachIntoIsToldOfOnce) {
    const TiledMap map = hall_with({"#########", "#########", "#########", "......###", "#########",
                                    "#########", "#########"});
    EXPECT_THAT(verdict_on(map), Pair(1, mentions(",13", "too narrow for an ogre")));
    EXPECT_EQ(refusal_of([&] { return make_room(map, "hall"); }), "");
}

TEST(RoomCheck, NoEnemyAppearsBesideTheEntry) {
    EXPECT_THAT(verdict_on(with_object(hall_with(), "spawn", {7, 21})),
                Pair(1, mentions("at tile 7,21", "too close")));
    EXPECT_THAT(verdict_on(with_object(hall_with(), "spawn", {8, 21})), Pair(0, ""));
}

TEST(RoomCheck, ATorchWithNoWallIsANote) {
    EXPECT_THAT(verdict_on(with_object(hall_with({"#"}), "torch", {10.5F, 11})), Pair(0, ""));
    EXPECT_THAT(verdict_on(with_object(hall_with(), "torch", {10.5F, 11})),
                Pair(0, mentions("hangs on nothing")));
}

TEST(RoomCheck, ARoomPastTheLimitsIsRefusedInOneLine) {
    TiledMap map = hall_with();
    map.objects.resize(1001, map.objects.back());
    EXPECT_THAT(verdict_on(map), Pair(1, mentions("over 1000 objects")));
    map = hall_with();
    map.size.x = 97;
    EXPECT_THAT(verdict_on(map), Pair(1, mentions("97 by 24", "at most 96")));
}

} // namespace
} // namespace gloam::possess
