#include "games/curse/view/map_check.hpp"
#include "games/curse/view/setup.hpp"
#include "match/maps.hpp"
#include "support/matchers.hpp"

#include <set>

namespace gloam::curse {
namespace {

Setup setup_on(const std::string& map) {
    MatchOptions options;
    options.map = map;
    return prepare(options);
}

// Whether a witch can stand within `reach` of a point, in the same room.
bool can_stand_near(const Land& land, Vec2 point, float reach) {
    const auto is_in_its_room = [&](Vec2 place) {
        return land.room_at(place) == land.room_at(point);
    };
    return land.walkways.nearest(point, reach, is_in_its_room).has_value();
}

struct Shipment {
    std::string name;
    std::string crowd;
    Cell size{};
    std::size_t buildings = 0;
    std::size_t surfaces = 0;
};

void PrintTo(const Shipment& shipment, std::ostream* out) { *out << shipment.name; }

class ShippedMap : public testing::TestWithParam<Shipment> {
protected:
    static TiledMap file() {
        return read_tiled_map(data_path("curse/maps/" + GetParam().name + ".tmx"));
    }

    static Land land() { return setup_on(GetParam().name).land; }
};

INSTANTIATE_TEST_SUITE_P(Curse, ShippedMap,
                         testing::Values(Shipment{"marsh", "2 to 6 players", {42, 38}, 2, 8},
                                         Shipment{"village", "6 to 12 players", {96, 96}, 8, 9},
                                         Shipment{"castle", "10 to 16 players", {120, 104}, 4, 8}),
                         testing::PrintToStringParamName());

// That covers the spawns: enough of them, all within reach, and none in sight of another.
TEST_P(ShippedMap, ItSaysWhomItSuitsAndTheCheckFindsNothingToMend) {
    const TiledMap map = file();
    EXPECT_EQ(map.size, GetParam().size);
    EXPECT_EQ(crowd_of(map).text(), GetParam().crowd);
    const MapFindings findings = check_map(map, "");
    EXPECT_TRUE(findings.listed().empty()) << findings.report(GetParam().name);
}

TEST_P(ShippedMap, ItHasLampsAndVariedGroundAndPlacesToHideInEveryArea) {
    const Land place = land();
    const auto cells = place.ground.cells();
    EXPECT_EQ(std::set(cells.begin(), cells.end()).size(), GetParam().surfaces);
    EXPECT_GE(place.lamps.size(), 5);
    EXPECT_GE(place.areas.size(), 5);
    for (const Area& area : place.areas) {
        const auto is_there = [&](const HidingSpot& spot) {
            return area.bounds.overlaps(spot.zone) &&
                   can_stand_near(place, spot.zone.centre(), 0.75F);
        };
        EXPECT_GE(std::ranges::count_if(place.hiding_spots, is_there), 5) << area.name;
    }
}

TEST_P(ShippedMap, EveryBuildingIsFurnishedAndHasAWayIn) {
    const Land place = land();
    ASSERT_GE(place.buildings.size(), GetParam().buildings);
    for (const Building& building : place.buildings) {
        const auto is_inside = [&](const Prop& prop) { return building.area.contains(prop.at); };
        const auto blocks_sight = [&](const Prop& prop) {
            return is_inside(prop) && place.prop_kinds[prop.kind].blocks == Blocks::everything;
        };
        SCOPED_TRACE(testing::PrintToString(building.area.min));
        EXPECT_GE(std::ranges::count_if(place.props, is_inside), 4);
        EXPECT_TRUE(std::ranges::any_of(place.props, blocks_sight));
        EXPECT_TRUE(can_stand_near(place, building.area.centre(), 2));
    }
}

TEST(Village, ThereIsASpawnForEverySeat) {
    EXPECT_GE(setup_on("village").land.spawns.size(), most_seats);
}

TEST(Castle, FourShortWaysJoinItToTheCaves) {
    const Land land = setup_on("castle").land;
    const std::vector<std::pair<Vec2, Vec2>> crossings{
        {{29, 38}, {29, 30}}, {{78, 38}, {78, 30}}, {{79, 53}, {87, 53}}, {{79, 76}, {87, 76}}};
    for (const auto& [ward, cave] : crossings) {
        Vec2 at = ward;
        float walked = 0;
        for (const Vec2 turn : land.walkways.route(ward, cave))
            walked += glm::distance(std::exchange(at, turn), turn);
        EXPECT_THAT(at, is_at(cave));
        EXPECT_LT(walked, 10) << testing::PrintToString(ward);
    }
}

} // namespace
} // namespace gloam::curse
