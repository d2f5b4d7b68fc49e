#include "games/curse/rules/moves.hpp"

#include <set>

namespace gloam::curse {
namespace {

Noise footstep_on(char ground, Gait gait = Gait::walk) {
    Scene scene({{here}}, {.map = field(ground)});
    pace_of(scene, ada, going(east, gait));
    return scene.heard(ada, Noise::Kind::step).at(0);
}

Noise rock_landing_on(char ground) {
    Scene scene({{here}}, {.map = field(ground)});
    scene.land_at(ada, "rock", from_here(2));
    return scene.heard(ada, Noise::Kind::landing).at(0);
}

TEST(Surfaces, EachOfTheNineHasASoundOfItsOwnUnderAStepAndALanding) {
    const Rules rules = rules_with("");
    std::set<std::string> sounds;
    for (const char ground : std::string_view(".,_=%~m*s")) {
        const Surface surface = footstep_on(ground).surface;
        EXPECT_EQ(rock_landing_on(ground).surface, surface);
        sounds.insert(rules.surfaces[surface].sound);
    }
    EXPECT_THAT(sounds, SizeIs(9));
}

TEST(Surfaces, AWaveLivesLongerAndCarriesFurtherOnWaterThanOnSnow) {
    EXPECT_GT(footstep_on('~').life, footstep_on('*').life);
    EXPECT_GT(footstep_on('~').range, footstep_on('*').range);
    EXPECT_GT(rock_landing_on('~').life, rock_landing_on('*').life);
}

TEST(Surfaces, SoftGroundTakesFootprintsAndHardGroundDoesNot) {
    for (const char ground : std::string_view("m*_=~")) {
        Scene scene({{here}}, {.map = field(ground)});
        pace_of(scene, ada, going(east));
        EXPECT_EQ(scene.state().footprints->empty(), ground != 'm' && ground != '*') << ground;
    }
}

TEST(Waves, RunningIsLoudWalkingAudibleAndCrouchingNearlySilent) {
    EXPECT_GT(footstep_on('m', Gait::run).range, 11);
    EXPECT_THAT(footstep_on('m', Gait::walk).range, AllOf(testing::Gt(4), testing::Lt(11)));
    EXPECT_LT(footstep_on('m', Gait::crouch).range, 1.5);
}

TEST(Waves, StandingStillMakesNone) {
    Scene scene({{here}});
    pace_of(scene, ada, {.facing = south, .gait = Gait::run});
    EXPECT_THAT(scene.events<Noise>(), IsEmpty());
}

TEST(Waves, TheyReachThoseWithinRangeWhicheverWayTheyFace) {
    const float range = rules_with("").noise.swing;
    Scene scene({{here}, {from_here(range - 0.05F), east}, {from_here(range + 0.05F), west}});
    scene.press(ada, attacking);
    EXPECT_THAT(scene.told<Noise>(bea), SizeIs(1));
    EXPECT_THAT(scene.told<Noise>(cleo), IsEmpty());
}

TEST(Waves, TheyTellWhereAndWhatButNeverWho) {
    Scene scene({{here}, {from_here(4), east}});
    scene.press(ada, attacking);
    EXPECT_THAT(scene.told<Noise>(bea),
                ElementsAre(AllOf(Field(&Noise::at, here), Field(&Noise::kind, Noise::Kind::swing),
                                  Field(&Noise::mine, std::nullopt))));
    EXPECT_THAT(scene.told<Noise>(ada), ElementsAre(Field(&Noise::mine, ada)));
}

TEST(Waves, EverythingThrownOrDrunkMakesOneThatOthersCanSee) {
    for (const auto* item : {"rock", "exploding_egg", "slime_egg", "trap_rune", "teleport_rune"}) {
        Scene scene({{here}, {{16, 14}, south}});
        scene.land_at(ada, item, from_here(6));
        EXPECT_THAT(scene.told<Noise>(bea), ElementsAre(Field(&Noise::at, is_at(from_here(6)))))
            << item;
    }
    Scene scene(at_her_back);
    scene.give(ada, "potion");
    scene.press(ada, using_item);
    EXPECT_THAT(scene.heard(bea, Noise::Kind::drink), SizeIs(1));
}

// Ada looks east over mud that Bea, of the second class, has crossed going south, and Cleo, of the
// third, going north.
Scene after_two_have_crossed_the_mud() {
    Scene scene(
        {{here, east}, {{14, 8}, south, {ClassId(1), {}}}, {{16, 12}, north, {ClassId(2), {}}}},
        {.map = field('m')});
    pace_of(scene, bea, going(south));
    pace_of(scene, cleo, going(north));
    scene.run(0.1s);
    return scene;
}

auto is_print_of(std::size_t witch_class, float way) {
    return AllOf(Field(&Footprint::witch_class, ClassId(witch_class)),
                 Field(&Footprint::direction, testing::FloatNear(way, 0.01F)));
}

TEST(Footprints, TheyShowDirectionAndClassAndDoNotFade) {
    Scene scene = after_two_have_crossed_the_mud();
    scene.run(50s);
    EXPECT_THAT(*scene.view(ada).footprints,
                ElementsAre(is_print_of(1, south), is_print_of(1, south), is_print_of(2, north),
                            is_print_of(2, north)));
}

TEST(Footprints, AllOfHersVanishWhenSheDiesAndNobodyElses) {
    Scene scene = after_two_have_crossed_the_mud();
    scene.press(bea, leaving);
    scene.run(0.1s);
    for (const Seat viewer : {ada, bea}) {
        EXPECT_THAT(*scene.view(viewer).footprints, AllOf(SizeIs(2), Each(is_print_of(2, north))));
    }
}

TEST(Footprints, ThoseOutOfSightStayAsLastSeen) {
    Scene scene = after_two_have_crossed_the_mud();
    scene.press(ada, {.facing = west});
    scene.press(bea, leaving);
    scene.run(1s);
    EXPECT_THAT(*scene.view(ada).footprints, SizeIs(4));
    pace_of(scene, ada, {.facing = east});
    EXPECT_THAT(*scene.view(ada).footprints, SizeIs(2));
}

} // namespace
} // namespace gloam::curse
