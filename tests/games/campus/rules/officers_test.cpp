#include "games/campus/support/rehearsal.hpp"
#include "games/campus/view/floor_reader.hpp"
#include "support/matchers.hpp"

namespace gloam::campus {
namespace {

const Sketch patrolled_hall{{"1..................2", "....................", "..............L.....",
                             "####################", "E..................X"}};

TEST(Officers, WalkTheirPathThereAndBack) {
    Rehearsal scene(patrolled_hall);
    scene.run(5s);
    EXPECT_THAT(scene.officer().at, is_at({0.5F + 5 * 1.8F, 0.5F}));
    scene.run(10s);
    EXPECT_LT(scene.officer().at.x, 13);
    EXPECT_NEAR(std::abs(scene.officer().facing), pi, 1e-4);
}

TEST(Officers, SeeSeventyDegreesForEightTiles) {
    const auto is_seen = [](float distance, float degrees) {
        std::vector<std::string> rows(9, "............");
        rows[0] = "1.........EX";
        Rehearsal scene(Sketch{rows});
        scene.her().at = scene.officer().at + heading(Degrees{degrees}.radians()) * distance;
        scene.press({});
        return scene.sightings() > 0;
    };
    EXPECT_TRUE(is_seen(7.9F, 0));
    EXPECT_FALSE(is_seen(8.1F, 0));
    EXPECT_TRUE(is_seen(5, 34));
    EXPECT_FALSE(is_seen(5, 36));
}

TEST(Officers, GainOnHerAtFirstThenTireAndAreOutrun) {
    Rehearsal scene(Sketch{{"1...E" + std::string(90, '.') + "X"}});
    const auto gap = [&] { return scene.her().at.x - scene.officer().at.x; };
    ASSERT_TRUE(scene.run_until([&] { return scene.officer().duty == Duty::chasing; }));
    const float at_first = gap();
    scene.run(1.5s, {.walk = east});
    EXPECT_LT(gap(), at_first);
    EXPECT_TRUE(
        scene.run_until([&] { return !is_chased(scene.state.visit); }, 15s, {.walk = east}));
    EXPECT_TRUE(scene.is<Walking>());
}

TEST(Officers, WhoCatchHerStartAnArgument) {
    Rehearsal scene(Sketch{{"1...E..X"}, {{"officer", "stroud"}, {"difficulty", "hard"}}});
    ASSERT_TRUE(scene.run_until([&] { return scene.is<Arguing>(); }, 3s));
    EXPECT_EQ(scene.as<Arguing>().persona, Persona::stroud);
    EXPECT_EQ(scene.as<Arguing>().suspicion, 18);
    EXPECT_EQ(scene.as<Arguing>().composure, 20);
}

TEST(Officers, AreNotFooledIfSheHidesWhileTheyWatch) {
    Rehearsal scene(Sketch{{"1....EL.X"}});
    scene.press({});
    scene.interact();
    ASSERT_TRUE(scene.her().hidden_in);
    EXPECT_TRUE(scene.run_until([&] { return scene.is<Arguing>(); }, 5s));
}

TEST(Officers, ASentryStopsHerOnceAndThenLeavesHerBe) {
    Rehearsal scene(Sketch{{"E......X", "....1..."}, {{"sentry", "true"}}});
    scene.walk_to({7, 0.5F}, true);
    ASSERT_TRUE(scene.is<Arguing>());
    scene.as<Arguing>().suspicion = 0;
    scene.choose(Ploy::silence);
    scene.choose(0);
    scene.run(10s);
    EXPECT_TRUE(scene.is<Walking>());
}

// On his way back along his path, `distract` draws him off it, through that duty.
void expect_exact_return(Duty duty, const auto& distract) {
    Rehearsal scene(patrolled_hall);
    scene.run(13s);
    distract(scene);
    ASSERT_TRUE(scene.run_until([&] { return scene.officer().duty != Duty::patrolling; }));
    const Officer left = scene.officer();
    ASSERT_TRUE(scene.run_until([&] { return scene.officer().duty == duty; }));
    scene.run(0.3s);
    scene.her().at = scene.floor().entry;
    ASSERT_GT(glm::distance(scene.officer().at, left.at), 1);

    ASSERT_TRUE(scene.run_until([&] { return scene.officer().duty == Duty::patrolling; }));
    EXPECT_EQ(scene.officer().at, left.at);
    EXPECT_EQ(scene.officer().facing, left.facing);
    scene.run(1s);
    EXPECT_THAT(scene.officer().at, is_at(left.at - east * 1.8F));
    EXPECT_THAT(scene.state.visit.donuts, testing::IsEmpty());
}

TEST(Officers, ReturnToTheExactPointAndDirectionAfterAChase) {
    expect_exact_return(Duty::chasing, [](Rehearsal& scene) { scene.her().at = {10.5F, 1.5F}; });
}

TEST(Officers, ReturnToTheExactPointAndDirectionAfterEatingADonut) {
    expect_exact_return(Duty::eating, [](Rehearsal& scene) {
        scene.state.visit.donuts = {{9.5F, 2.5F}};
    });
}

// She is put just inside a room of the first floor, that long after it began.
class LiebearyRoom : public testing::TestWithParam<int> {
protected:
    Rect enter(std::string_view name) {
        scene.run(Seconds(GetParam()));
        return std::ranges::find(scene.floor().rooms, name, &Room::name)->area;
    }

    Rehearsal scene{prepare({.map = "circulation"})};
};

TEST_P(LiebearyRoom, CrouchingGetsHerAlongTheShelf) {
    const Rect room = enter("shelf_room");
    scene.her().at = {room.min.x + 0.5F, room.max.y - 1.5F};
    scene.walk_to({room.max.x - 0.5F, scene.her().at.y}, true);
    EXPECT_GT(scene.her().at.x, room.max.x - 1);
    EXPECT_EQ(scene.sightings(), 0);
}

TEST_P(LiebearyRoom, StandingGetsHerSeenOverTheShelf) {
    const Rect room = enter("shelf_room");
    scene.her().at = {room.min.x + 0.5F, room.max.y - 1.5F};
    scene.walk_to({room.max.x - 0.5F, scene.her().at.y});
    EXPECT_GT(scene.sightings(), 0);
}

TEST_P(LiebearyRoom, WithoutALockerSheIsSeenInTheCorridor) {
    const Rect room = enter("locker_corridor");
    scene.her().at = {room.max.x - 0.5F, room.max.y - 1.5F};
    scene.walk_to({room.min.x + 0.5F, scene.her().at.y}, GetParam() % 2 == 0);
    scene.run(0.5s, {.sneak = true});
    EXPECT_GT(scene.sightings(), 0);
}

TEST_P(LiebearyRoom, SheFollowsHimHidesLetsHimPassAndGoesOn) {
    const Rect room = enter("locker_corridor");
    std::vector<Vec2> lockers;
    for (const Prop& prop : scene.floor().props) {
        if (room.contains(prop.foot.centre()) && furnishings().props.name(prop.kind) == "locker") {
            lockers.push_back(prop.foot.centre());
        }
    }
    ASSERT_EQ(lockers.size(), 3);
    const Officer& him = *std::ranges::find_if(
        scene.state.visit.officers, [&](const Officer& one) { return room.contains(one.at); });
    ASSERT_TRUE(scene.run_until(
        [&] {
            return std::cos(him.facing) < -0.99F && him.at.x < room.max.x - 5 &&
                   him.at.x > room.max.x - 6;
        },
        60s));

    scene.her().at = {room.max.x - 0.5F, room.max.y - 1.5F};
    scene.walk_to(lockers[1] + south, true);
    scene.interact();
    ASSERT_TRUE(scene.her().hidden_in);
    ASSERT_TRUE(scene.run_until([&] { return him.at.x > scene.her().at.x + 3; }));
    scene.interact();
    scene.walk_to({room.min.x + 0.5F, room.max.y - 0.5F});
    EXPECT_LT(scene.her().at.x, room.min.x + 1);
    EXPECT_EQ(scene.sightings(), 0);
}

INSTANTIATE_TEST_SUITE_P(After, LiebearyRoom, testing::Values(0, 3, 6, 9, 11));

} // namespace
} // namespace gloam::campus
