#include "games/curse/rules/moves.hpp"

namespace gloam::curse {
namespace {

// Whether Ada, here and facing east, sees a witch at that place.
bool is_seen_at(Vec2 place, const Setting& setting = {}) {
    return Scene({{here, east}, {place}}, setting).sees(ada, bea);
}

TEST(Seeing, TheConeIsElevenTilesLong) {
    EXPECT_TRUE(is_seen_at(from_here(10.95F)));
    EXPECT_FALSE(is_seen_at(from_here(11.05F)));
}

TEST(Seeing, TheConeIsAHundredDegreesWide) {
    for (const float side : {-1.0F, 1.0F}) {
        EXPECT_TRUE(is_seen_at(from_here(6, side * degrees(49))));
        EXPECT_FALSE(is_seen_at(from_here(6, side * degrees(51))));
    }
}

TEST(Seeing, SheSeesOneTileBehindHer) {
    EXPECT_TRUE(is_seen_at(from_here(0.95F, west)));
    EXPECT_FALSE(is_seen_at(from_here(1.05F, west)));
}

TEST(Seeing, TheConeTurnsWithHerAtOnce) {
    Scene scene({{here, east}, {from_here(5, west)}});
    scene.press(ada, {.facing = west});
    EXPECT_TRUE(scene.sees(ada, bea));
}

TEST(Seeing, WallsTrunksAndLargeFurnitureCastShadows) {
    EXPECT_FALSE(is_seen_at(from_here(6), {.map = field_with_wall(12)}));
    for (const auto* prop : {"oak", "wardrobe", "bookshelf"}) {
        EXPECT_FALSE(is_seen_at(from_here(6), {.props = {{prop, from_here(3)}}})) << prop;
    }
}

TEST(Seeing, SheSeesOverWhatIsLow) {
    EXPECT_TRUE(is_seen_at(from_here(6), {.props = {{"table", from_here(3)}}}));
}

TEST(Seeing, AnothersConeShowsHerNothing) {
    const Scene scene({{here, east}, {from_here(4), west}, {from_here(4, west)}});
    EXPECT_TRUE(scene.sees(ada, bea));
    EXPECT_TRUE(scene.sees(bea, cleo));
    EXPECT_FALSE(scene.sees(ada, cleo));
}

TEST(Seeing, ItemsMissilesCagesAndFootprintsAppearOnlyWhereSheLooks) {
    Scene scene({{here, west}, {{16, 7}}}, {.map = field('m')});
    scene.lay("potion", {14, 12});
    pace_of(scene, bea, going(south));
    scene.land_at(bea, "trap_rune", {19, 14});
    scene.throw_at(bea, "rock", {24, 10});

    const View turned_away = scene.view(ada);
    EXPECT_THAT(turned_away.items, IsEmpty());
    EXPECT_THAT(turned_away.missiles, IsEmpty());
    EXPECT_THAT(turned_away.terrain.cages, IsEmpty());
    EXPECT_THAT(*turned_away.footprints, IsEmpty());

    scene.hold(ada, {.facing = east});
    scene.run(0.1s);
    const View looking = scene.view(ada);
    EXPECT_THAT(looking.items, SizeIs(1));
    EXPECT_THAT(looking.missiles, SizeIs(1));
    EXPECT_THAT(looking.terrain.cages, SizeIs(1));
    EXPECT_THAT(*looking.footprints, Not(IsEmpty()));
}

TEST(Firelight, WhoeverStandsInItIsSeenWhicheverWayTheViewerFaces) {
    const Setting camp{.props = {{"campfire", {2, 10}}}};
    EXPECT_TRUE(is_seen_at({7.9F, 10}, camp));
    EXPECT_FALSE(is_seen_at({8.1F, 10}, camp));
    EXPECT_TRUE(is_seen_at({5, 10}, {.props = {{"lamp", {2, 10}}}}));
}

TEST(Firelight, ItHasShadowsOfItsOwn) {
    const Setting camp{.props = {{"campfire", {2, 10}}, {"oak", {4, 10}}}};
    EXPECT_FALSE(is_seen_at({6, 10}, camp));
    EXPECT_TRUE(is_seen_at({6, 13}, camp));
}

// Whether Ada sees a witch who stands that far from her, beside a campfire.
bool is_seen_by_a_fire(Vec2 viewer, Vec2 offset) {
    const Vec2 place = viewer + offset;
    return Scene({{viewer}, {place}}, {.props = {{"campfire", place + 2.0F}}}).sees(ada, bea);
}

TEST(Firelight, AllSightEndsAtTheCamerasRectangle) {
    const Vec2 middle{24, 16};
    EXPECT_TRUE(is_seen_by_a_fire(middle, {15.9F, 0}));
    EXPECT_FALSE(is_seen_by_a_fire(middle, {16.1F, 0}));
    EXPECT_TRUE(is_seen_by_a_fire(middle, {0, -8.9F}));
    EXPECT_FALSE(is_seen_by_a_fire(middle, {0, -9.1F}));
}

TEST(Firelight, TheRectangleKeepsItsSizeWhereTheCameraStopsAtTheMapsEdge) {
    const Vec2 by_the_edge{1, 16};
    EXPECT_TRUE(is_seen_by_a_fire(by_the_edge, {28, 0}));
    EXPECT_FALSE(is_seen_by_a_fire(by_the_edge, {32, 0}));
}

TEST(Firelight, EvenTheConeEndsAtTheCamerasRectangle) {
    Scene scene({{here, south}, {from_here(10, south)}});
    EXPECT_FALSE(scene.sees(ada, bea));
    scene.press(ada, {.aim = 9});
    EXPECT_TRUE(scene.sees(ada, bea)) << "the camera leans toward her aim";
}

TEST(Crouching, HerCircleGrowsOnlyAfterMoreThanFiveSeconds) {
    Scene scene({{here}});
    scene.hold(ada, crouching);
    scene.run(5s);
    EXPECT_EQ(scene[ada].circle, 1);
    scene.step();
    EXPECT_GT(scene[ada].circle, 1);
}

TEST(Crouching, ItGrowsThreeQuartersOfATileASecondUpToFive) {
    Scene scene({{here, east}, {from_here(4.9F, west)}});
    scene.hold(ada, crouching);
    scene.run(7s);
    EXPECT_NEAR(scene[ada].circle, 2.5, 0.01);
    EXPECT_FALSE(scene.sees(ada, bea));
    scene.run(10s);
    EXPECT_EQ(scene[ada].circle, 5);
    EXPECT_TRUE(scene.sees(ada, bea));
}

TEST(Crouching, ItShrinksWhenSheRisesAndTheWaitStartsAgain) {
    Scene scene({{here}});
    scene.hold(ada, crouching);
    scene.run(12s);
    scene.press(ada, {});
    EXPECT_LT(scene[ada].circle, 5);
    scene.run(5s);
    EXPECT_EQ(scene[ada].circle, 1);
}

TEST(Buildings, NobodySeesInOrOutEvenThroughAnOpenDoorOrByFirelight) {
    Scene scene({{in_the_house, south}, {on_the_doorstep, north}},
                {.map = field_with_house(), .props = {{"hearth", {23, 7}}, {"lamp", {25, 13}}}});
    scene.press(ada, working_door);
    ASSERT_TRUE(scene.state().terrain.open[0]);
    EXPECT_FALSE(scene.sees(ada, bea));
    EXPECT_FALSE(scene.sees(bea, ada));
}

TEST(Buildings, SheSeesInsideAsSoonAsSheStepsIn) {
    Scene scene({{on_the_doorstep, north}, {{23, 7}}}, {.map = field_with_house()});
    scene.press(ada, working_door);
    pace_of(scene, ada, going(north, Gait::crouch));
    EXPECT_TRUE(scene.sees(ada, bea));
}

TEST(Buildings, FromInsideSheSeesNothingOfABlazeAgainstTheWall) {
    Scene scene({{{21.4F, 8}, west}, {{14, 8}}}, {.map = field_with_house()});
    scene.land_at(bea, "exploding_egg", {19.7F, 8});
    EXPECT_THAT(scene.view(bea).blazes, SizeIs(1));
    EXPECT_THAT(scene.view(ada).blazes, IsEmpty());
}

TEST(Buildings, SheSeesABlazeThatBurnsHerThroughTheDoor) {
    Scene scene({{in_the_house, north}, {{23, 18}}}, {.map = field_with_house()});
    scene.press(ada, working_door);
    scene.land_at(bea, "exploding_egg", on_the_doorstep);
    EXPECT_LT(scene[ada].health, 100);
    EXPECT_THAT(scene.view(ada).blazes, SizeIs(1));
}

} // namespace
} // namespace gloam::curse
