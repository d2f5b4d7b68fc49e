#include "games/curse/rules/moves.hpp"

namespace gloam::curse {
namespace {

// Where Ada's throws land in these tests.
constexpr Vec2 mark{18, 10};

Vec2 off_the_mark(float distance, float way = south) { return mark + heading(way) * distance; }

bool stands_clear(Scene& scene, Seat seat) {
    return Footing{scene.setup(), scene.state().terrain}.has_room(scene[seat].body.at);
}

// The furthest that she gets in a second, whichever way she tries.
float freedom_of(const Scene& scene, Seat seat) {
    float furthest = 0;
    for (const float way : {east, south, west, north}) {
        Scene attempt = scene;
        furthest = std::max(furthest, pace_of(attempt, seat, going(way)));
    }
    return furthest;
}

TEST(ExplodingEgg, ItDealsFortyAtItsCentreAndLessTowardItsRim) {
    Scene scene({{here}, {mark}, {off_the_mark(2.45F)}, {off_the_mark(2.55F, north)}});
    scene.land_at(ada, "exploding_egg", mark);
    EXPECT_NEAR(scene[bea].health, 60, 0.01);
    EXPECT_THAT(scene[cleo].health, AllOf(testing::Gt(80), testing::Lt(100)));
    EXPECT_EQ(scene[dot].health, 100);
}

TEST(ExplodingEgg, ItHurtsEachVictimOnceASecondForFourSeconds) {
    Scene scene({{here}, {off_the_mark(2)}});
    scene.land_at(ada, "exploding_egg", mark);
    scene.run(1s - one_tick);
    EXPECT_THAT(scene.events<Hit>(), SizeIs(1));
    scene.step();
    EXPECT_THAT(scene.events<Hit>(), SizeIs(2));
    scene.run(3s);
    EXPECT_THAT(scene.events<Hit>(), SizeIs(4));
    EXPECT_THAT(scene.view(ada).blazes, IsEmpty());
}

TEST(ExplodingEgg, ItHurtsWhoeverWalksInItsThrowerToo) {
    Scene scene({{here}});
    scene.land_at(ada, "exploding_egg", from_here(5));
    pace_of(scene, ada, going(east));
    EXPECT_LT(scene[ada].health, 100);
}

TEST(ExplodingEgg, AWallSheltersHer) {
    Scene scene({{here}, {off_the_mark(2.4F, east)}}, {.map = field_with_wall(19)});
    scene.land_at(ada, "exploding_egg", mark);
    EXPECT_EQ(scene[bea].health, 100);
}

TEST(SlimeEgg, ItTurnsTheGroundToSlimeForFourTilesRoundForTwentySeconds) {
    Scene scene({{here}});
    const auto is_slime = [&](Vec2 place) {
        const Footing footing{scene.setup(), scene.state().terrain};
        return scene.rules().surfaces.name(footing.surface_at(place)) == "slime";
    };
    scene.land_at(ada, "slime_egg", mark);
    EXPECT_TRUE(is_slime(off_the_mark(3.95F)));
    EXPECT_FALSE(is_slime(off_the_mark(4.05F)));
    EXPECT_NEAR(seconds(scene.run_until([&] { return !is_slime(mark); }, 30s)), 20, 0.02);
}

TEST(SlimeEgg, OnItNobodyRunsAndSpeedIsHalved) {
    Scene scene({{here}, {mark}});
    scene.land_at(ada, "slime_egg", mark);
    EXPECT_NEAR(pace_of(scene, bea, going(east, Gait::run)), 1.6, 0.01);
    EXPECT_NEAR(pace_of(scene, bea, going(west, Gait::walk)), 1.6, 0.01);
    EXPECT_NEAR(pace_of(scene, bea, going(east, Gait::crouch)), 0.8, 0.01);
    EXPECT_EQ(scene[bea].body.stamina, 100);
}

TEST(TrapRune, ItsCageIsFourTilesAcrossInsideAndLetsNobodyInOrOut) {
    Scene scene({{here}, {mark}});
    scene.land_at(ada, "trap_rune", mark);
    scene.hold(ada, going(east, Gait::run));
    scene.hold(bea, going(east, Gait::run));
    scene.run(3s);
    EXPECT_THAT(scene[bea].body.at, is_at(off_the_mark(2 - 0.35F, east)));
    EXPECT_LT(scene[ada].body.at.x, mark.x - 2);
}

TEST(TrapRune, TheCageIsInItsThrowersClassLook) {
    Scene scene({{here, east, {ClassId(2), {}}}});
    scene.land_at(ada, "trap_rune", mark);
    EXPECT_THAT(scene.view(ada).terrain.cages, ElementsAre(Field(&Cage::witch_class, ClassId(2))));
}

TEST(TrapRune, ItsTwoHundredHealthFallsToFourBlowsFromEitherSide) {
    Scene scene({{here}, {off_the_mark(1), south}, {off_the_mark(3, north), south}});
    scene.land_at(ada, "trap_rune", mark);
    for (const Seat seat : {bea, cleo, bea}) swing_and_recover(scene, seat);
    EXPECT_THAT(scene.view(bea).terrain.cages, ElementsAre(Field(&Cage::soundness, 0.25F)));
    swing(scene, cleo);
    EXPECT_THAT(scene.view(bea).terrain.cages, IsEmpty());
    EXPECT_THAT(scene.told<Spectacle>(bea), shows(Spectacle::Kind::cage_broke));
}

TEST(TrapRune, ASwingThatFallsShortOfTheBarsLeavesThemWhole) {
    Scene scene({{here}, {mark}});
    scene.land_at(ada, "trap_rune", mark);
    swing(scene, ada);
    swing(scene, bea);
    EXPECT_EQ(scene.state().terrain.cages.at(0).soundness, 1);
}

TEST(TrapRune, ItIsGoneAfterTwentyFiveSeconds) {
    Scene scene({{here}});
    scene.land_at(ada, "trap_rune", mark);
    const auto gone = [&] { return scene.state().terrain.cages.empty(); };
    EXPECT_NEAR(seconds(scene.run_until(gone, 30s)), 25, 0.02);
}

TEST(TrapRune, AWitchWhereTheBarsRiseIsMovedJustClearOfThem) {
    for (const float distance : {1.8F, 2.0F, 2.15F, 2.5F}) {
        Scene scene({{here}, {off_the_mark(distance)}});
        scene.land_at(ada, "trap_rune", mark);
        EXPECT_TRUE(stands_clear(scene, bea)) << distance;
        EXPECT_THAT(scene[bea].body.at, is_at(off_the_mark(distance), 0.51F));
    }
}

TEST(TrapRune, BarsRaisedOnAWitchAgainstAWallLeaveHerFreeAndOnHerOwnSide) {
    const Vec2 against_the_wall{20.65F, 10};
    for (int tenths = 17; tenths <= 26; ++tenths) {
        Scene scene({{{14, 10}}, {against_the_wall}}, {.map = field_with_wall(21)});
        scene.land_at(ada, "trap_rune", against_the_wall - Vec2(tenths, 0) / 10.0F);
        EXPECT_TRUE(stands_clear(scene, bea)) << tenths;
        EXPECT_LT(scene[bea].body.at.x, 21) << tenths;
        EXPECT_GT(freedom_of(scene, bea), 2) << tenths;
    }
}

TEST(TrapRune, BarsRaisedAcrossTheCornerOfARoomLeaveHerIndoorsAndClearOfThem) {
    const Vec2 corner{21.4F, 6.4F};
    for (int tenths = 17; tenths <= 26; ++tenths) {
        Scene scene({{{24.5F, 9.5F}}, {corner}}, {.map = field_with_house()});
        const float distance = static_cast<float>(tenths) / 10;
        scene.land_at(ada, "trap_rune", corner + heading(degrees(45)) * distance);
        EXPECT_TRUE(stands_clear(scene, bea)) << tenths;
        EXPECT_NE(scene.setup().land.room_at(scene[bea].body.at), outdoors) << tenths;
    }
}

TEST(TeleportRune, SheFliesAsLightAndAppearsWhereItLandsWithASound) {
    Scene scene({{here, east, {ClassId(1), {}}}, {{14, 16}, north}});
    scene.throw_at(ada, "teleport_rune", mark);
    EXPECT_THAT(scene.view(bea).witches, IsEmpty());
    EXPECT_THAT(scene.view(bea).missiles, ElementsAre(Field(&Missile::carrying, ClassId(1))));
    scene.run(1s);
    EXPECT_THAT(scene[ada].body.at, is_at(mark));
    EXPECT_TRUE(scene.sees(bea, ada));
    EXPECT_THAT(scene.heard(bea, Noise::Kind::teleport_in),
                ElementsAre(Field(&Noise::at, is_at(mark))));
}

TEST(TeleportRune, NothingHurtsHerOnTheWay) {
    Scene scene({{here}, {{14, 16}}});
    scene.land_at(bea, "exploding_egg", from_here(4));
    scene.land_at(ada, "teleport_rune", mark);
    EXPECT_EQ(scene[ada].health, 100);
}

TEST(TeleportRune, ItTakesHerOutOfACage) {
    Scene scene({{here}});
    scene.land_at(ada, "trap_rune", here);
    scene.land_at(ada, "teleport_rune", mark);
    EXPECT_THAT(scene[ada].body.at, is_at(mark));
}

TEST(TeleportRune, AimedAtATableAWallOrBarsItSetsHerDownBesideThem) {
    Scene scene({{here}}, {.map = field_with_wall(14), .props = {{"table", {10, 15}}}});
    scene.land_at(ada, "trap_rune", {10, 4});
    for (const Vec2 aim : {Vec2(10, 15), Vec2(14.5F, 10), Vec2(10, 6.15F)}) {
        Scene attempt = scene;
        attempt.land_at(ada, "teleport_rune", aim);
        EXPECT_TRUE(stands_clear(attempt, ada));
        EXPECT_THAT(attempt[ada].body.at, is_at(aim, 1.3F));
        EXPECT_LT(attempt[ada].body.at.x, 14);
    }
}

TEST(TeleportRune, AimedIntoAFencedPocketItSetsHerDownOutside) {
    Scene scene({{here}}, {.props = {{"fence", {18, 9}},
                                     {"fence", {18, 11}},
                                     {"fence_side", {17, 10}},
                                     {"fence_side", {19, 10}}}});
    scene.land_at(ada, "teleport_rune", mark);
    EXPECT_THAT(scene[ada].body.at, is_at(mark, 2.1F));
    EXPECT_GT(freedom_of(scene, ada), 3);
}

TEST(TeleportRune, AGapTooNarrowForHerShouldersDoesNotMakeAPocketFitToLandIn) {
    for (int eighths = 0; eighths < 4; ++eighths) {
        // A pen whose only way out lies between two posts, 0.62 apart.
        const Vec2 pen = mark + static_cast<float>(eighths) / 8;
        Scene scene({{here}}, {.props = {{"fence", pen + Vec2(0, -1)},
                                         {"fence", pen + Vec2(0, 1)},
                                         {"fence_side", pen + Vec2(1, 0)},
                                         {"signpost", pen + Vec2(-1.25F, -0.46F)},
                                         {"signpost", pen + Vec2(-1.25F, 0.46F)}}});
        scene.land_at(ada, "teleport_rune", pen);
        EXPECT_GT(freedom_of(scene, ada), 3) << eighths;
    }
}

TEST(TeleportRune, ItWorksInsideAHouseWhoseDoorIsOneTileWide) {
    const Sketch hut{"HHHHHH", "H::::H", "H::::H", "HHDHHH"};
    Scene scene({{{7.5F, 9.5F}}}, {.map = overlaid(field(), {5, 5}, hut)});
    scene.press(ada, working_door);
    pace_of(scene, ada, going(north));
    scene.land_at(ada, "teleport_rune", {9, 7});
    EXPECT_THAT(scene[ada].body.at, is_at({9, 7}));
}

} // namespace
} // namespace gloam::curse
