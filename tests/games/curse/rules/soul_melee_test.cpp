#include "core/encode.hpp"
#include "games/curse/game.hpp"
#include "games/curse/rules/moves.hpp"
#include "games/curse/support/soul.hpp"

namespace gloam::curse {
namespace {

// Bea swings at the air while Ada is away, and Ada comes back to strike as it `lands` after that.
Scene struck_after_her_swing(Seconds lands, float facing = west, std::uint64_t seed = 0) {
    constexpr Ticks wind_up{16};
    Scene scene({{far_off}, {from_here(1), facing}}, under_soul({.seed = seed}));
    scene.press(bea, attacking);
    scene.run(ticks(lands) - wind_up - one_tick);
    scene.place(ada, here, east);
    swing(scene, ada);
    scene.run(1s);
    return scene;
}

TEST(SoulMelee, SheMayWalkDuringASwingButNotRunOrCrouch) {
    for (const Gait gait : {Gait::walk, Gait::run, Gait::crouch}) {
        Scene scene({{here}}, under_soul());
        scene.press(ada, {.gait = gait, .attack = true});
        scene.hold(ada, going(south, gait));
        for (; scene[ada].body.is_swinging(); scene.step())
            EXPECT_EQ(scene[ada].body.gait, Gait::walk);
        EXPECT_THAT(scene[ada].body.at, is_at(from_here(1.6F, south), 0.01F));
        EXPECT_THAT(scene.heard(ada, Noise::Kind::step), SizeIs(1));
        scene.step();
        EXPECT_EQ(scene[ada].body.gait, gait);
    }
}

TEST(SoulMelee, AMissGuardsHerForASecondAndAHalfFromItsStart) {
    Scene in_time = struck_after_her_swing(1.45s);
    EXPECT_THAT(in_time.events<Deflect>(), SizeIs(1));
    EXPECT_EQ(in_time[bea].health, 300);
    Scene too_late = struck_after_her_swing(1.55s);
    EXPECT_THAT(too_late.events<Deflect>(), IsEmpty());
    EXPECT_EQ(too_late[bea].health, 250);
}

TEST(SoulMelee, ASwingThatHurtsSomeoneIsNoGuard) {
    Scene scene(face_to_face, under_soul());
    swing(scene, bea);
    swing(scene, ada);
    EXPECT_EQ(scene[ada].health, 250);
    EXPECT_EQ(scene[bea].health, 250);
}

TEST(SoulMelee, ABlockLeavesTheTwoFourToFiveTilesApartAndDrainsNeither) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Scene scene = struck_after_her_swing(1s, west, seed);
        const Vec2 apart = scene[bea].body.at - scene[ada].body.at;
        EXPECT_THAT(apart.x, AllOf(testing::Ge(3.99F), testing::Le(5.01F)));
        EXPECT_LT(scene[ada].body.at.x, here.x - 1);
        EXPECT_EQ(scene[ada].undrained + scene[bea].undrained, no_ticks);
    }
}

TEST(SoulMelee, TwoWhoSwingTogetherBlockEachOther) {
    Scene scene(face_to_face, under_soul());
    scene.press({ada, bea}, attacking);
    scene.run(1s);
    EXPECT_THAT(scene.events<Deflect>(), SizeIs(1));
    EXPECT_THAT(scene.events<Hit>(), IsEmpty());
}

TEST(SoulMelee, AGuardStopsOnlySomeoneWhomSheFaces) {
    EXPECT_EQ(struck_after_her_swing(1s, west + degrees(45))[bea].health, 300);
    EXPECT_EQ(struck_after_her_swing(1s, west + degrees(55))[bea].health, 120);
}

TEST(SoulMelee, AGuardIsSeenForAsLongAsItLasts) {
    Scene scene({{here}, {from_here(5)}}, under_soul());
    scene.press(bea, attacking);
    EXPECT_EQ(scene.run_until([&] { return !scene.view(ada).witches.at(0).on_guard; }), 1500ms);
}

TEST(SoulMelee, ABlowFromOutsideHerViewAngleIsASneakAttackThatPushesHer) {
    for (const float aside : {45.0F, 55.0F, 90.0F, 180.0F}) {
        Scene scene({{here, east}, {from_here(1), west + degrees(aside)}}, under_soul());
        swing(scene, ada);
        scene.run(1s);
        EXPECT_EQ(scene[bea].health, aside > 50 ? 120 : 250) << aside;
        EXPECT_THAT(scene[bea].body.at, is_at(from_here(aside > 50 ? 3.5F : 1), 0.01F)) << aside;
    }
}

TEST(SoulMelee, NoBlowTellsThatHerConeHasNarrowed) {
    const std::vector<Pose> witches{{here, east}, {from_here(1), west + degrees(45)}};
    Scene whole(witches, under_soul());
    Scene haunted(witches, under_soul());
    haunted[bea].health = 60;
    for (Scene* scene : {&whole, &haunted}) scene->press(ada, attacking);
    for (int tick = 0; tick < 120; ++tick) {
        for (Scene* scene : {&whole, &haunted}) scene->step();
        ASSERT_TRUE(whole.view(ada) == haunted.view(ada)) << tick;
    }
    EXPECT_EQ(haunted[bea].health, 10);
}

TEST(SoulMelee, ASneakAttackIsReportedAsABackstabAndABlockAsADeflect) {
    const auto report_of = [](const Scene& scene, const Event& event) {
        return replaced(to_json(Curse::report(scene.setup(), event).value()), " ", "");
    };
    const Scene sneak = struck_after_her_swing(1s, east);
    EXPECT_THAT(report_of(sneak, sneak.events<Hit>().at(0)),
                mentions(R"("with":"backstab")", R"("damage":180)"));
    const Scene block = struck_after_her_swing(1s);
    EXPECT_THAT(report_of(block, block.events<Deflect>().at(0)), mentions(R"("type":"deflect")"));
}

} // namespace
} // namespace gloam::curse
