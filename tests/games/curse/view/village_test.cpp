#include "games/curse/view/sight.hpp"
#include "support/matchers.hpp"

#include <set>

namespace gloam::curse {
namespace {

const Setup& shipped() {
    static const Setup setup = prepare({});
    return setup;
}

const Land& village() { return shipped().land; }

// Whether a witch can walk from the first spawn to within `reach` of a point, in the same room.
bool can_be_reached(Vec2 point, float reach) {
    const auto place_near = [](Vec2 wanted, float within_reach) {
        return village().walkways.nearest(wanted, within_reach, [&](Vec2 place) {
            return village().room_at(place) == village().room_at(wanted);
        });
    };
    const auto goal = place_near(point, reach);
    return goal && !village().walkways.route(*place_near(village().spawns[0], 1), *goal).empty();
}

TEST(Village, ItIsNinetySixTilesSquareWithAtLeastFiveAreas) {
    EXPECT_EQ(village().size, Cell(96, 96));
    EXPECT_GE(village().areas.size(), 5);
}

TEST(Village, EveryAreaHasHidingSpots) {
    for (const Area& area : village().areas) {
        const auto is_there = [&](const HidingSpot& spot) {
            return area.bounds.overlaps(spot.zone);
        };
        EXPECT_GE(std::ranges::count_if(village().hiding_spots, is_there), 5) << area.name;
    }
}

TEST(Village, EverySurfaceIsSomewhereUnderfoot) {
    const auto cells = village().ground.cells();
    EXPECT_EQ(std::set(cells.begin(), cells.end()).size(), shipped().rules.surfaces.size());
}

TEST(Village, ItHasEightBuildingsOrMoreEachFurnishedAndWithAWayIn) {
    ASSERT_GE(village().buildings.size(), 8);
    for (const Building& building : village().buildings) {
        const auto is_inside = [&](const Prop& prop) { return building.area.contains(prop.at); };
        const auto blocks_sight = [&](const Prop& prop) {
            return is_inside(prop) && village().prop_kinds[prop.kind].blocks == Blocks::everything;
        };
        SCOPED_TRACE(testing::PrintToString(building.area.min));
        EXPECT_GE(std::ranges::count_if(village().props, is_inside), 4);
        EXPECT_TRUE(std::ranges::any_of(village().props, blocks_sight));
        EXPECT_TRUE(can_be_reached(building.area.centre(), 2));
    }
}

TEST(Village, ThereIsASpawnForEverySeatAndAWalkBetweenAnyTwo) {
    EXPECT_GE(village().spawns.size(), most_seats);
    for (const Vec2 spawn : village().spawns) {
        EXPECT_TRUE(can_be_reached(spawn, 0.5F)) << testing::PrintToString(spawn);
    }
}

TEST(Village, NoSpawnCanBeSeenFromAnother) {
    const OpenGates shut;
    for (const Vec2 from : village().spawns) {
        for (const Vec2 to : village().spawns) {
            const Body body{.at = from, .facing = angle_of(to - from), .aim = 9};
            EXPECT_TRUE(from == to || !Eye(shipped(), shut, body, 1).sees(to))
                << testing::PrintToString(std::pair(from, to));
        }
    }
}

} // namespace
} // namespace gloam::curse
