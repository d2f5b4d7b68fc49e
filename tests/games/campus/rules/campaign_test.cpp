#include "games/campus/support/rehearsal.hpp"
#include "support/matchers.hpp"

namespace gloam::campus {
namespace {

using testing::ElementsAre;

// The buildings whose doors would let her in.
std::vector<std::string> open_buildings(Rehearsal scene) {
    std::vector<std::string> open;
    for (const Entrance& entrance : scene.floor().entrances) {
        scene.her().at = entrance.at;
        if (scene.deed() == Intent::Deed::enter && !entrance.building.empty()) {
            open.push_back(entrance.building);
        }
    }
    return open;
}

void play_through_building(Rehearsal& scene) {
    while (scene.state.progress.attempt) {
        scene.finish_level();
        scene.choose(Debriefing::go_on);
        scene.skip_story();
    }
}

TEST(Campaign, FiveBuildingsOpenInOrderAndTheLastEndsTheStory) {
    const std::vector<std::string> order{"liebeary", "mechung", "arena", "science", "rares"};
    Rehearsal scene = Rehearsal::campaign();
    for (std::size_t i = 0; i < order.size(); ++i) {
        EXPECT_THAT(open_buildings(scene), testing::UnorderedElementsAreArray(order.data(), i + 1));
        EXPECT_FALSE(outcome_of(scene.state));
        scene.go_in(order[i]);
        play_through_building(scene);
        EXPECT_EQ(scene.events<BuildingFinished>().size(), i + 1);
    }
    EXPECT_EQ(outcome_of(scene.state).value().result, Result::won);
}

TEST(Campaign, ThreeBuildingsStayLockedEachWithALine) {
    Rehearsal scene = Rehearsal::campaign(shipped_campaign().levels.size());
    for (const std::string_view name : {"planetarium", "reuben", "pearl_hall"}) {
        scene.go_in(name);
        EXPECT_EQ(scene.deed(), Intent::Deed::building_is_locked);
        const Campaign& campaign = scene.setup().campaign;
        EXPECT_THAT(campaign.buildings[campaign.buildings.find(name).value()].locked,
                    mentions("Locked"));
    }
}

TEST(Campaign, HasTwelveFloorsAndRunnerLevelsInMechungAndTheTunnels) {
    std::vector<std::string> running;
    for (const Level& level : shipped_campaign().levels) {
        if (level.course) running.push_back(level.building);
    }
    EXPECT_THAT(running, ElementsAre("mechung", "mechung", "science", "rares"));
    EXPECT_EQ(shipped_campaign().levels.size() - running.size(), 12);
}

TEST(Campaign, AFloorIsReplayedForItsBestTimeAndFewestSightingsApart) {
    Rehearsal scene = Rehearsal::campaign();
    scene.go_in("liebeary");
    scene.state.progress.attempt->score = {10s, 3};
    play_through_building(scene);

    scene.go_in("liebeary");
    ASSERT_TRUE(scene.is<Choosing>());
    scene.choose(0);
    scene.state.progress.attempt->score = {50s, 1};
    scene.finish_level();
    const Score best = scene.state.progress.bests[0].value();
    EXPECT_NEAR(seconds(best.time), 10, 0.1);
    EXPECT_EQ(best.sightings, 1);
    EXPECT_EQ(scene.state.progress.cleared, 3);
}

TEST(Court, AFineOfOneCoinLetsHerGoOnWithHerItemsAndDoors) {
    Rehearsal scene(Sketch{{"Eo+...X.1"}});
    scene.walk_to({1.6F, 0.5F});
    scene.interact();
    ASSERT_EQ(scene.bag().counts[Item::coin], 2);
    scene.be_arrested();
    const Vec2 place = scene.her().at;
    scene.choose(InCourt::pay);
    scene.choose(0);
    EXPECT_TRUE(scene.is<Walking>());
    EXPECT_EQ(scene.her().at, place);
    EXPECT_EQ(scene.bag().counts[Item::coin], 1);
    EXPECT_TRUE(scene.bag().has(Item::donut));
    EXPECT_TRUE(scene.state.visit.opened[0]);
}

TEST(Court, AfterJailSheTriesTheBuildingAgainWithWhatSheBrought) {
    Rehearsal scene = Rehearsal::campaign();
    scene.go_in("liebeary");
    scene.finish_level();
    scene.choose(Debriefing::go_on);
    scene.bag().counts[Item::coin] = 0;
    scene.bag().counts[Item::donut] = 3;
    scene.be_arrested();
    scene.choose(InCourt::pay);
    ASSERT_FALSE(scene.as<InCourt>().has_paid);
    scene.choose(InCourt::refuse);
    ASSERT_TRUE(scene.is<InJail>());

    scene.choose(InJail::try_again);
    EXPECT_EQ(scene.floor().name, "circulation");
    EXPECT_EQ(scene.state.progress.cleared, 0);
    EXPECT_EQ(scene.bag().counts[Item::coin], 2);
    EXPECT_FALSE(scene.bag().has(Item::donut));
}

TEST(Court, JailEndsAStrictCampaign) {
    Rehearsal scene = Rehearsal::campaign(0, true);
    scene.go_in("liebeary");
    scene.be_arrested();
    scene.choose(InCourt::refuse);
    scene.choose(InJail::try_again);
    EXPECT_EQ(outcome_of(scene.state).value().result, Result::lost);
}

} // namespace
} // namespace gloam::campus
