#include "games/curse/rules/moves.hpp"

namespace gloam::curse {
namespace {

TEST(Health, SheLivesOnOnePointAndDiesAtNone) {
    Scene scene(face_to_face);
    Scene weaker = scene;
    scene[bea].health = 51;
    weaker[bea].health = 50;
    swing(scene, ada);
    swing(weaker, ada);
    EXPECT_TRUE(scene[bea].is_alive());
    EXPECT_THAT(weaker.events<Death>(), ElementsAre(was_by(ada, Harm::Kind::melee)));
}

TEST(Health, AnOrdinaryWitchDoesNotHealByResting) {
    Scene scene({{here}});
    scene[ada].health = 40;
    scene.run(20s);
    EXPECT_EQ(scene[ada].health, 40);
}

TEST(Health, TheDeadDropAllThatTheyCarryOnTheirOwnSideOfAWall) {
    const Vec2 by_the_wall{10.6F, 10};
    Scene scene({{by_the_wall}, {far_off}}, {.map = field_with_wall(11)});
    for (const auto* item : {"rock", "rock", "potion", "slime_egg"}) scene.give(ada, item);
    scene.press(ada, leaving);
    ASSERT_THAT(scene.state().items, SizeIs(4));
    for (const LooseItem& loose : scene.state().items) {
        EXPECT_THAT(loose.item.at, is_at(by_the_wall, 1));
        EXPECT_LT(loose.item.at.x, 11);
    }
}

TEST(Stamina, RunningCostsTenASecondAndSlowerGaitsNothing) {
    Scene scene({{here}});
    pace_of(scene, ada, going(east));
    pace_of(scene, ada, going(east, Gait::crouch));
    EXPECT_EQ(scene[ada].body.stamina, 100);
    pace_of(scene, ada, going(east, Gait::run));
    EXPECT_NEAR(scene[ada].body.stamina, 90, 0.01);
}

TEST(Stamina, HoldingRunCostsNothingWhileSheGetsNowhere) {
    Scene scene({{{10.65F, 10}}}, {.map = field_with_wall(11)});
    pace_of(scene, ada, {.gait = Gait::run});
    pace_of(scene, ada, going(east, Gait::run));
    EXPECT_EQ(scene[ada].body.stamina, 100);
}

TEST(Stamina, WithNoneLeftSheWalksAndIsToldOnce) {
    Scene scene({{here}});
    scene[ada].body.stamina = 0;
    EXPECT_NEAR(pace_of(scene, ada, going(east, Gait::run)), 3.2, 0.01);
    EXPECT_EQ(scene.times_told(ada, Deed::Kind::too_tired), 1);
}

TEST(Stamina, AnAttackTakesFortyAndIsRefusedAtThirtyNine) {
    Scene scene({{here}, {far_off}});
    scene[ada].body.stamina = 40;
    scene[bea].body.stamina = 39;
    scene.press({ada, bea}, attacking);
    EXPECT_TRUE(scene[ada].body.is_swinging());
    EXPECT_EQ(scene[ada].body.stamina, 0);
    EXPECT_FALSE(scene[bea].body.is_swinging());
    EXPECT_EQ(scene[bea].body.stamina, 39);
    scene.run(1s);
    EXPECT_EQ(scene.times_told(ada, Deed::Kind::too_tired), 0);
    EXPECT_EQ(scene.times_told(bea, Deed::Kind::too_tired), 1);
}

TEST(Stamina, SixSecondsOfRunningLeaveJustEnoughForAnAttack) {
    Scene scene({{{2, 10}}});
    scene.hold(ada, going(east, Gait::run));
    scene.run(6s);
    scene.press(ada, attacking);
    EXPECT_TRUE(scene[ada].body.is_swinging());
}

TEST(Stamina, AThrowTakesTwentyAndIsRefusedAtNineteen) {
    Scene scene({{here}, {far_off}});
    scene[ada].body.stamina = 20;
    scene[bea].body.stamina = 19;
    scene.throw_at(ada, "rock", {15, 10});
    scene.throw_at(bea, "rock", {15, 28});
    EXPECT_EQ(scene[ada].body.stamina, 0);
    EXPECT_EQ(scene[ada].held(), std::nullopt);
    EXPECT_EQ(scene[bea].body.stamina, 19);
    EXPECT_EQ(scene[bea].held(), scene.item("rock"));
    EXPECT_EQ(scene.times_told(bea, Deed::Kind::too_tired), 1);
}

TEST(Stamina, ItReturnsAtFiveASecondAfterMoreThanThreeSecondsInOnePlace) {
    Scene scene({{here}});
    scene[ada].body.stamina = 50;
    scene.run(3s);
    EXPECT_EQ(scene[ada].body.stamina, 50);
    scene.step();
    EXPECT_GT(scene[ada].body.stamina, 50);
    scene.run(2s - one_tick);
    EXPECT_NEAR(scene[ada].body.stamina, 60, 0.01);
    scene.run(20s);
    EXPECT_EQ(scene[ada].body.stamina, 100);
}

TEST(Stamina, AStepStartsTheWaitAgainButTurningDoesNot) {
    Scene scene({{here}, {far_off}});
    scene[ada].body.stamina = scene[bea].body.stamina = 50;
    scene.run(2s);
    scene.press(ada, going(east, Gait::crouch));
    scene.press(bea, {.facing = south});
    scene.run(2s);
    EXPECT_EQ(scene[ada].body.stamina, 50);
    EXPECT_GT(scene[bea].body.stamina, 50);
}

TEST(Walking, EachGaitHasItsSpeed) {
    Scene scene({{here}});
    EXPECT_NEAR(pace_of(scene, ada, going(east, Gait::crouch)), 1.6, 0.01);
    EXPECT_NEAR(pace_of(scene, ada, going(east, Gait::walk)), 3.2, 0.01);
    EXPECT_NEAR(pace_of(scene, ada, going(east, Gait::run)), 5.5, 0.01);
}

TEST(Walking, DiagonalsAndOverlongInputsAreNoFaster) {
    Scene scene({{here}});
    EXPECT_NEAR(pace_of(scene, ada, {.move = {1, 1}}), 3.2, 0.01);
    EXPECT_NEAR(pace_of(scene, ada, {.move = {1000, 0}}), 3.2, 0.01);
}

TEST(Walking, HalfAStickIsHalfTheSpeed) {
    Scene scene({{here}});
    EXPECT_NEAR(pace_of(scene, ada, {.move = {0.5F, 0}}), 1.6, 0.01);
}

TEST(Walking, SheSlidesAlongAWallWithoutCatchingOnItsSeams) {
    Scene scene({{{10.65F, 2}}}, {.map = field_with_wall(11)});
    scene.hold(ada, going(degrees(45)));
    scene.run(4s);
    EXPECT_THAT(scene[ada].body.at, is_at({10.65F, 2 + 4 * 3.2F * std::sin(degrees(45))}));
}

TEST(Walking, SheSlipsRoundACornerThatHerShoulderMeets) {
    Scene scene({{{10, 24.1F}}}, {.map = field_with_wall(11)});
    EXPECT_GT(pace_of(scene, ada, going(east)), 2.8);
}

TEST(Walking, SheCannotLeaveTheMap) {
    Scene scene({{{1, 1}}});
    pace_of(scene, ada, {.move = {-1, -1}, .gait = Gait::run});
    EXPECT_THAT(scene[ada].body.at, is_at({0.35F, 0.35F}));
}

} // namespace
} // namespace gloam::curse
