#include "catalog/games.hpp"
#include "games/possess/view/room.hpp"
#include "match/maps.hpp"
#include "match/starter_map.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam::possess {
namespace {

MapTools room_tools() { return find_game("possess").maps.value_or(MapTools()); }

std::string all_said_of(const TiledMap& map) {
    MapFindings findings = room_tools().check(map, {});
    check_map_properties(map, "possess", findings);
    return findings.report(map.source);
}

class ShippedLevel : public testing::TestWithParam<Level> {};

TEST_P(ShippedLevel, ItHasSixOrdinaryRoomsOrMoreAndOneForItsBoss) {
    std::map<RoomRole, int> counts;
    for (const Room& room : shipped_rooms()) counts[room.role] += room.level == GetParam() ? 1 : 0;
    EXPECT_GE(counts[RoomRole::ordinary], 6);
    EXPECT_EQ(counts[RoomRole::boss], 1);
    EXPECT_EQ(counts[RoomRole::first], GetParam() == Level::prison ? 1 : 0);
}

TEST_P(ShippedLevel, EveryRoomPassesTheCheckAndHasItsPictures) {
    for (const Room& room : shipped_rooms()) {
        if (room.level != GetParam()) continue;
        const TiledMap map = read_tiled_map(find_map("possess", room.name));
        EXPECT_EQ(all_said_of(map), "");
        EXPECT_THAT(map.missing_images, testing::IsEmpty()) << room.name;
        EXPECT_GE(room.spawns.size(), room.role == RoomRole::first ? 1 : 10) << room.name;
    }
}

INSTANTIATE_TEST_SUITE_P(All, ShippedLevel,
                         testing::Values(Level::prison, Level::caverns, Level::ritual));

TEST(ShippedRoom, ItComesBackTheSameFromItsOwnText) {
    const Room room = load_room("rift");
    const Room again = make_room(parse_tiled_map(room.map_text, "a save"), room.name);
    EXPECT_EQ(again.title, "The Rift");
    EXPECT_EQ(again.level, Level::caverns);
    EXPECT_TRUE(again.ground == room.ground && again.walls == room.walls);
    EXPECT_TRUE(std::ranges::equal(again.props, room.props, {}, &Prop::at, &Prop::at));
    EXPECT_TRUE(
        std::ranges::equal(again.spawns, room.spawns, {}, &SpawnPoint::at, &SpawnPoint::at));
}

TEST(OwnRoom, ANewOnePassesTheCheckAndComesWithItsProject) {
    const TemporaryFolder folder;
    const Path file = make_starter_map(room_tools(), folder.path() / "cellar");
    const TiledMap map = read_tiled_map(file);
    EXPECT_EQ(all_said_of(map), "");
    EXPECT_THAT(map.missing_images, testing::IsEmpty());
    const Room room = load_room(file.string());
    EXPECT_EQ(room.title, "Cellar");

    // python3 -m tools.palette writes it.
    const std::string project = read_text(folder.path() / "cellar/possess.tiled-project");
    for (const auto& names :
         {room.prop_kinds.names(), room.wall_styles.names(), room.floors.names()}) {
        for (const std::string& name : names) EXPECT_THAT(project, mentions('"' + name + '"'));
    }
}

TEST(OwnRoom, AMapOfAnotherGameIsToldSoInOneLine) {
    const TiledMap arena = read_tiled_map(find_map("hover", "plaza"));
    EXPECT_FALSE(looks_like_room(arena));
    EXPECT_TRUE(looks_like_room(read_tiled_map(find_map("possess", "nave"))));
    EXPECT_THAT(refusal_of([&] { return make_room(arena, "plaza"); }),
                mentions("not a room", "\"hover\""));
}

} // namespace
} // namespace gloam::possess
