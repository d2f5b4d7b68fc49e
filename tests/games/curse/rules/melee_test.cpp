#include "games/curse/rules/moves.hpp"

namespace gloam::curse {
namespace {

// Bea's health after Ada, here and facing east, has swung.
float health_after_swing(Pose target, const Setting& setting = {}) {
    Scene scene({{here, east}, target}, setting);
    swing(scene, ada);
    return scene[bea].health;
}

Pose facing_ada(float distance, float way = east) { return {from_here(distance, way), way + pi}; }

// Whether a press that long after the first one brings a second swing.
bool swings_again_if_pressed_after(Ticks wait) {
    Scene scene({{here}});
    scene.press(ada, attacking);
    scene.run(wait - one_tick);
    scene.press(ada, attacking);
    scene.run(2s);
    return scene.heard(ada, Noise::Kind::swing).size() == 2;
}

TEST(Swing, ItDealsFiftyOnce) { EXPECT_EQ(health_after_swing(facing_ada(1)), 50); }

TEST(Swing, ItReachesABodyOneAndAHalfTilesAway) {
    constexpr float shoulder = 0.35F;
    EXPECT_EQ(health_after_swing(facing_ada(1.45F + shoulder)), 50);
    EXPECT_EQ(health_after_swing(facing_ada(1.55F + shoulder)), 100);
}

TEST(Swing, ItSweepsAHundredAndTwentyDegrees) {
    for (const float side : {-1.0F, 1.0F}) {
        EXPECT_EQ(health_after_swing(facing_ada(1.8F, side * degrees(59))), 50);
        EXPECT_EQ(health_after_swing(facing_ada(1.8F, side * degrees(70))), 100);
    }
    EXPECT_EQ(health_after_swing(facing_ada(1, west)), 100);
}

TEST(Swing, ItStrikesEachWitchAsTheCrystalComesRoundToHer) {
    Scene scene({{here, east}, facing_ada(1.4F, degrees(50)), facing_ada(1.4F, degrees(-50))});
    scene.press(ada, attacking);
    scene.run_until([&] { return scene[cleo].health < 100; });
    EXPECT_EQ(scene[bea].health, 100);
    scene.run(0.5s);
    EXPECT_EQ(scene[bea].health, 50);
}

TEST(Swing, ItStopsAtAWall) {
    Scene scene({{{10.62F, 10}, east}, {{12.38F, 10}, west}}, {.map = field_with_wall(11)});
    swing(scene, ada);
    EXPECT_EQ(scene[bea].health, 100);
}

TEST(Swing, ItStopsAtAShutDoorAndNotAtAnOpenOne) {
    Scene scene({{{23, 9.9F}, south}, {{23, 11.1F}, north}}, {.map = field_with_house()});
    swing_and_recover(scene, ada);
    EXPECT_EQ(scene[bea].health, 100);
    scene.press(ada, working_door);
    swing(scene, ada);
    EXPECT_EQ(scene[bea].health, 50);
}

TEST(Swing, SheCannotMoveOrTurnForItsHalfSecond) {
    Scene scene({{here, east}});
    scene.press(ada, attacking);
    scene.hold(ada, {.move = {0, 1}, .facing = south});
    scene.run(0.5s);
    EXPECT_EQ(scene[ada].body.at, here);
    EXPECT_EQ(scene[ada].body.facing, east);
    scene.step();
    EXPECT_NE(scene[ada].body.at, here);
}

TEST(Swing, SheCannotDrinkDropOrWorkADoorDuringIt) {
    Scene scene({{on_the_doorstep}}, {.map = field_with_house()});
    scene.give(ada, "potion");
    scene.press(ada, attacking);
    for (const Input& action : {using_item, working_door, Input{.drop = true}}) {
        scene.press(ada, action);
    }
    EXPECT_EQ(scene[ada].held(), scene.item("potion"));
    EXPECT_TRUE(scene.state().terrain.open.none());
}

TEST(Swing, TheNextComesNoSoonerThanSevenTenthsOfASecondAfterIt) {
    Scene scene({{here}});
    swing(scene, ada);
    scene.hold(ada, attacking);
    EXPECT_EQ(scene.run_until([&] { return scene[ada].body.is_swinging(); }), 700ms);
}

TEST(Swing, APressUpToFifteenHundredthsOfASecondEarlyIsKept) {
    const Ticks ready = ticks(0.5s + 0.7s);
    EXPECT_TRUE(swings_again_if_pressed_after(ready));
    EXPECT_TRUE(swings_again_if_pressed_after(ready - ticks(0.15s)));
    EXPECT_FALSE(swings_again_if_pressed_after(ready - ticks(0.15s) - one_tick));
}

TEST(Swing, AKeptPressIsForgottenIfSheTakesAimInstead) {
    Scene scene({{here}});
    scene.give(ada, "rock");
    swing(scene, ada);
    scene.run(0.6s);
    scene.press(ada, attacking);
    scene.press(ada, using_item);
    scene.run(1s);
    EXPECT_TRUE(scene[ada].aiming);
    EXPECT_THAT(scene.heard(ada, Noise::Kind::swing), SizeIs(1));
}

TEST(Backstab, ItIsAnyBlowToHerRearHundredAndTwentyDegrees) {
    for (const float side : {-1.0F, 1.0F}) {
        EXPECT_EQ(health_after_swing({from_here(1), side * degrees(59)}), 0);
        EXPECT_EQ(health_after_swing({from_here(1), side * degrees(61)}), 50);
    }
}

TEST(Backstab, ItKillsEvenTheCursedOneAtFullHealth) {
    Scene scene(with_bystander(at_her_back), {.cursed = bea});
    swing(scene, ada);
    EXPECT_THAT(scene.events<Death>(), ElementsAre(was_by(ada, Harm::Kind::backstab)));
}

TEST(Backstab, SwingingTheOtherWayDoesNotSaveHer) {
    Scene scene(at_her_back);
    scene.press({ada, bea}, attacking);
    scene.run(1s);
    EXPECT_FALSE(scene[bea].is_alive());
}

TEST(Deflect, TwoWhoSwingFaceToFaceAreUnhurtAndPushedBackFiveTiles) {
    Scene scene(face_to_face);
    scene.press({ada, bea}, attacking);
    scene.run(2s);
    EXPECT_THAT(scene.events<Deflect>(), SizeIs(1));
    EXPECT_THAT(scene.events<Hit>(), IsEmpty());
    EXPECT_THAT(scene[ada].body.at, is_at(from_here(-5)));
    EXPECT_THAT(scene[bea].body.at, is_at(from_here(1 + 5)));
}

TEST(Deflect, EitherMayAnswerTheOthersSwingUntilItLands) {
    for (const auto& [first, second] : {std::pair{ada, bea}, {bea, ada}}) {
        Scene rehearsal(face_to_face);
        Scene in_time = rehearsal;
        rehearsal.press(first, attacking);
        const Ticks lands = rehearsal.run_until([&] { return rehearsal[second].health < 100; });

        in_time.press(first, attacking);
        in_time.run(lands - one_tick);
        Scene too_late = in_time;
        too_late.step();
        swing(in_time, second);
        swing(too_late, second);
        EXPECT_THAT(in_time.events<Deflect>(), SizeIs(1));
        EXPECT_EQ(in_time[second].health, 100);
        EXPECT_EQ(too_late[second].health, 50);
    }
}

TEST(Deflect, ASwingAtSomethingElseDeflectsNothing) {
    Scene scene({{here, east}, {from_here(1.2F), south}});
    scene.press({ada, bea}, attacking);
    scene.run(1s);
    EXPECT_THAT(scene.events<Deflect>(), IsEmpty());
    EXPECT_EQ(scene[bea].health, 50);
}

TEST(Deflect, APushEndsAtAWall) {
    Scene scene(face_to_face, {.map = field_with_wall(13)});
    scene.press({ada, bea}, attacking);
    scene.run(2s);
    EXPECT_THAT(scene[ada].body.at, is_at(from_here(-5)));
    EXPECT_THAT(scene[bea].body.at, is_at({13 - 0.35F, 10}));
}

TEST(Deflect, APushDoesNotCarryHerThroughAFenceOrTheBarsOfACage) {
    Scene scene(face_to_face, {.props = {{"fence_side", {9, 10}}}});
    scene.land_at(ada, "trap_rune", here);
    scene.press({ada, bea}, attacking);
    scene.run(2s);
    EXPECT_THAT(scene[ada].body.at, is_at({9.15F + 0.35F, 10}));
    EXPECT_THAT(scene[bea].body.at, is_at(from_here(2 - 0.35F)));
}

TEST(Deflect, TwoOnTheVerySameSpotArePushedApart) {
    Scene scene({{here, east}, {here, west}});
    scene.press({ada, bea}, attacking);
    scene.run(2s);
    EXPECT_NEAR(glm::distance(scene[ada].body.at, scene[bea].body.at), 10, 0.01);
}

TEST(SureBlow, ItLandsOnAWitchWhoOverlapsHerOnAnySide) {
    for (const float distance : {0.0F, 0.2F, 0.65F}) {
        for (const float way : {east, south, west, north}) {
            EXPECT_LT(health_after_swing(facing_ada(distance, way)), 100) << distance << ' ' << way;
        }
    }
}

TEST(SureBlow, ItLandsOnAHiddenWitch) {
    Scene scene(face_to_face, {.props = {{"oak_bush", {11, 10.8F}}}});
    scene.hold(bea, crouching);
    scene.step();
    ASSERT_FALSE(scene.sees(ada, bea));
    swing(scene, ada);
    EXPECT_EQ(scene[bea].health, 50);
}

TEST(SureBlow, TheCrystalStretchesAfterAWitchWhoWasInReachAtThePress) {
    for (const float way : {east, south, north}) {
        Scene scene({{here, east}, facing_ada(1.7F)});
        scene.hold(bea, going(way, Gait::run));
        scene.press(ada, attacking);
        scene.run_until([&] { return scene[bea].health < 100; }, 0.5s);
        EXPECT_LT(scene[bea].health, 100);
        EXPECT_GT(scene.view(ada).self.stretch, 0);
    }
}

TEST(SureBlow, ItLandsOnAWitchWhoWalksIntoTheSwing) {
    Scene scene({{here, east}, facing_ada(2.3F)});
    scene.hold(bea, going(west));
    swing(scene, ada);
    EXPECT_EQ(scene[bea].health, 50);
}

TEST(SureBlow, EachOutcomeHasASoundOfItsOwn) {
    Scene hit(face_to_face);
    Scene deflected(face_to_face);
    Scene backstabbed(at_her_back);
    deflected.press(bea, attacking);
    for (Scene* scene : {&hit, &deflected, &backstabbed}) swing(*scene, ada);
    EXPECT_THAT(hit.heard(ada, Noise::Kind::hit), SizeIs(1));
    EXPECT_THAT(deflected.heard(ada, Noise::Kind::deflect), SizeIs(1));
    EXPECT_THAT(backstabbed.heard(ada, Noise::Kind::backstab), SizeIs(1));
}

} // namespace
} // namespace gloam::curse
