#include "games/hover/view/arena_check.hpp"
#include "games/hover/view/yard.hpp"
#include "support/matchers.hpp"

namespace gloam::hover {
namespace {

using testing::Pair;

// Its faults, and all that is said of it.
std::pair<std::size_t, std::string> verdict_on(const TiledMap& map) {
    const MapFindings findings = check_arena(map, {});
    return {findings.faults(), findings.report("m")};
}

TEST(ArenaCheck, ASoundArenaGetsNoWord) {
    EXPECT_THAT(verdict_on(yard_with({"###~~", "###~S"})), Pair(0, ""));
}

TEST(ArenaCheck, AllOfTheReadersRefusalsAreListedAtOnceWithTheirMends) {
    TiledMap map = with_object(yard_with({"#~"}), "bumpr", {20, 5});
    map = with_object(with_object(map, "spawn", {10.5F, 10.5F}), "", {7, 8});
    map.tiles[2].properties["surface"] = "icy";
    map.tiles[3].properties["style"] = "hegde";
    EXPECT_THAT(verdict_on(map),
                Pair(5, mentions("at tile 20,5", "\"bumper\"?", "at tile 11,10", "\"ice\"",
                                 "\"hedge\"", "no room for a craft", "at tile 7,8", "no class")));
    EXPECT_TRUE(check_arena(map, {}).is_refused);
}

TEST(ArenaCheck, AnArenaNeedsASpawn) {
    TiledMap map = yard_with();
    map.objects.clear();
    EXPECT_THAT(verdict_on(map), Pair(1, mentions("nowhere to start")));
}

TEST(ArenaCheck, ASpawnBehindAGapOfOneTileIsUnreachableButTheArenaStillPlays) {
    const TiledMap map = yard_with({"#####", "#...#", "#.S.#", "#...#", "##.##"});
    EXPECT_THAT(verdict_on(map), Pair(1, mentions("at tile 12,12", "unreachable", "2 tiles wide")));
    EXPECT_FALSE(check_arena(map, {}).is_refused);
    EXPECT_THAT(verdict_on(yard_with({"#####", "#...#", "#.S.#", "#...#", "#..##"})), Pair(0, ""));
}

TEST(ArenaCheck, SpawnsNeedSixTilesBetweenThem) {
    EXPECT_THAT(verdict_on(yard_with({"S....S"})),
                Pair(1, mentions("10,10 and 15,10", "too close", "6 tiles")));
    EXPECT_THAT(verdict_on(yard_with({"S.....S"})), Pair(0, ""));
}

TEST(ArenaCheck, TooFewSpawnsAreANote) {
    TiledMap map = yard_with();
    map.labels.properties["most_players"] = "8";
    EXPECT_THAT(verdict_on(map), Pair(0, mentions("note", "spawns for 2 of 8 players")));
}

TEST(ArenaCheck, ANarrowDeadEndIsFoundAtItsEndWhicheverWayItOpens) {
    EXPECT_THAT(verdict_on(yard_with({"####", "#..#", "#..#", "#..#"})),
                Pair(1, mentions("at tile 12,12", "dead end", "3 tiles wide")));
    EXPECT_THAT(verdict_on(yard_with({"######", ".....#", ".....#", "####.#", "######"})),
                Pair(1, mentions("at tile 14,12", "dead end")));
}

TEST(ArenaCheck, PropsCanMakeADeadEndToo) {
    TiledMap map = yard_with({"#####", "#....", "#....", "#....", "#....", "#...."});
    EXPECT_THAT(verdict_on(map), Pair(0, ""));
    for (const float y : {12.0F, 13.5F, 15.0F}) map = with_object(map, "vent", {14, y});
    EXPECT_THAT(verdict_on(map), Pair(1, mentions("dead end")));
}

TEST(ArenaCheck, APassageAWideBayAndAShallowNookAreNoPockets) {
    EXPECT_THAT(verdict_on(yard_with({"########", "........", "........", "########"})),
                Pair(0, ""));
    EXPECT_THAT(verdict_on(yard_with({"#####", "#...#", "#...#", "#...#", "#...#"})), Pair(0, ""));
    EXPECT_THAT(verdict_on(yard_with({"####", "#..#", "#..#"})), Pair(0, ""));
}

} // namespace
} // namespace gloam::hover
