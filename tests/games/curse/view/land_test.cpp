#include "games/curse/support/scene.hpp"
#include "support/matchers.hpp"

namespace gloam::curse {
namespace {

const Sketch cottage_and_yard{"HHHH....", //
                              "H::H..~~", //
                              "HDDH....", //
                              "........"};
const Placed yard_spawn{"spawn", {5, 3}};

Land land_from(const TiledMap& map) { return make_land(map, rules_with("")); }

std::string refusal_of_map(const TiledMap& map) {
    return refusal_of([&] { return land_from(map); });
}

TEST(Land, ARoofMakesABuildingAndAllUnderItIsOneRoom) {
    const Land land = land_from(map_from(cottage_and_yard, {yard_spawn}));
    EXPECT_THAT(land.buildings,
                testing::ElementsAre(testing::Field(&Building::area, Rect{{0, 0}, {4, 3}})));
    EXPECT_EQ(land.room_at({1.5F, 1.5F}), Room(1));
    EXPECT_EQ(land.room_at({2, 2.9F}), Room(1));
    EXPECT_EQ(land.room_at({2, 3.1F}), outdoors);
}

TEST(Land, ASpawnCloseToAWallWillDo) {
    EXPECT_FALSE(land_from(map_from(cottage_and_yard, {{"spawn", {4.36F, 1}}})).walkways.empty());
}

TEST(LandFaults, AnUnknownClassGivesItsTileAndTheMend) {
    EXPECT_THAT(refusal_of_map(map_from(cottage_and_yard, {yard_spawn, {"campfier", {6, 2}}})),
                mentions("sketch", "tile 6,2", "did you mean \"campfire\"?"));
}

TEST(LandFaults, AnUnknownSurfaceOrAnUnlabelledTileGivesItsTile) {
    TiledMap map = map_from(cottage_and_yard, {yard_spawn});
    map.tiles['~'].properties["surface"] = "watter";
    EXPECT_THAT(refusal_of_map(map), mentions("tile 6,1", "did you mean \"water\"?"));
    map.tiles.erase('~');
    EXPECT_THAT(refusal_of_map(map), mentions("tile 6,1", "ground, wall or roof"));
}

TEST(LandFaults, AMapNeedsASpawnWithRoomToStand) {
    EXPECT_THAT(refusal_of_map(map_from(cottage_and_yard, {})), mentions("class spawn"));
    EXPECT_THAT(refusal_of_map(map_from(cottage_and_yard, {{"spawn", {3.5F, 1}}})),
                mentions("tile 3,1", "no room"));
}

TEST(LandFaults, ARoofThatIsNoRectangleIsRefusedWhicheverWayItBends) {
    for (const Sketch& roof : {Sketch{":::", ":.."}, Sketch{":..", ":::"}, Sketch{"..:", ":::"}}) {
        EXPECT_THAT(refusal_of_map(map_from(overlaid(field(), {10, 10}, roof), {yard_spawn})),
                    mentions("filled rectangle"));
    }
}

TEST(LandFaults, AnObjectFarOffTheMapOrADoorWithNoSizeIsRefused) {
    EXPECT_THAT(refusal_of_map(map_from(cottage_and_yard, {yard_spawn, {"oak", {900, 1}}})),
                mentions("off the map"));
    EXPECT_THAT(refusal_of_map(map_from(cottage_and_yard, {yard_spawn, {"door", {5, 1}}})),
                mentions("tile 5,1", "a door must be"));
}

} // namespace
} // namespace gloam::curse
