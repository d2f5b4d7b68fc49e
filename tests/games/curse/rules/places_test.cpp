#include "games/curse/rules/moves.hpp"

namespace gloam::curse {
namespace {

constexpr Vec2 hiding_prop{15, 11};
constexpr Vec2 behind_it{15, 10};

// Ada looks east at Bea, who crouches behind a prop.
Scene with_bea_behind(const std::string& prop) {
    Scene scene({{here, east}, {behind_it, west}}, {.props = {{prop, hiding_prop}}});
    scene.hold(bea, crouching);
    scene.step();
    return scene;
}

TEST(Hiding, BehindAHidingSpotSheIsToldThatSheCanHide) {
    Scene scene({{behind_it}, {{15, 12}}}, {.props = {{"oak_bush", hiding_prop}}});
    scene.step();
    EXPECT_EQ(scene.view(ada).self.cover, Cover::at_hand);
    EXPECT_EQ(scene.view(bea).self.cover, Cover::none);
}

TEST(Hiding, CrouchingBehindABushATreeACrateOrFurnitureMakesHerInvisible) {
    for (const auto* prop : {"oak_bush", "oak", "crate", "table", "books"}) {
        const Scene scene = with_bea_behind(prop);
        EXPECT_FALSE(scene.sees(ada, bea)) << prop;
        EXPECT_EQ(scene.times_told(bea, Deed::Kind::hid), 1) << prop;
    }
}

TEST(Hiding, CrouchingBehindSomethingElseDoesNot) {
    EXPECT_TRUE(with_bea_behind("pumpkin").sees(ada, bea));
}

TEST(Hiding, NeitherFirelightNorACloseLookFindsHer) {
    Scene scene({{behind_it - Vec2(0.75F, 0), east}, {behind_it}},
                {.props = {{"oak_bush", hiding_prop}, {"campfire", {17, 8}}}});
    scene.press(bea, crouching);
    EXPECT_FALSE(scene.sees(ada, bea));
}

TEST(Hiding, ABumpFindsHer) {
    Scene scene = with_bea_behind("oak_bush");
    scene.hold(ada, going(east));
    scene.run_until([&] { return scene.sees(ada, bea); });
    EXPECT_NEAR(glm::distance(scene[ada].body.at, behind_it), 0.7, 0.06);
    EXPECT_EQ(scene.times_told(bea, Deed::Kind::found), 1);
}

TEST(Hiding, RisingShowsHer) {
    Scene scene = with_bea_behind("oak_bush");
    scene.press(bea, {});
    EXPECT_TRUE(scene.sees(ada, bea));
}

TEST(Hiding, CreepingAwayShowsHer) {
    Scene scene = with_bea_behind("oak_bush");
    pace_of(scene, bea, going(north, Gait::crouch));
    EXPECT_TRUE(scene.sees(ada, bea));
}

TEST(Hiding, ASwingOrAThrowShowsHer) {
    Scene swung = with_bea_behind("oak_bush");
    Scene thrown = swung;
    swung.press(bea, {.gait = Gait::crouch, .attack = true});
    thrown.throw_at(bea, "rock", {15, 3});
    EXPECT_TRUE(swung.sees(ada, bea));
    EXPECT_TRUE(thrown.sees(ada, bea));
}

TEST(Hiding, BeingHurtShowsHerUntilSheHasRisenAndCrouchedAgain) {
    Scene scene = with_bea_behind("oak_bush");
    scene.land_at(ada, "rock", behind_it);
    scene.run(3s);
    EXPECT_TRUE(scene.sees(ada, bea));
    scene.press(bea, {});
    scene.step();
    EXPECT_FALSE(scene.sees(ada, bea));
}

TEST(Hiding, APotionDrunkInHidingIsSeenByNobodyButHer) {
    Scene scene = with_bea_behind("oak_bush");
    scene.give(bea, "potion");
    scene.press(bea, {.gait = Gait::crouch, .use = true});
    EXPECT_THAT(scene.told<Spectacle>(bea), shows(Spectacle::Kind::drank));
    EXPECT_THAT(scene.told<Spectacle>(ada), IsEmpty());
    EXPECT_FALSE(scene.sees(ada, bea));
}

TEST(Books, ABumpTopplesThemLoudlyAndShowsWhoeverHidThere) {
    Scene scene = with_bea_behind("books");
    scene.place(ada, {12, 11});
    pace_of(scene, ada, going(east));
    scene.place(ada, here);
    EXPECT_TRUE(scene.sees(ada, bea));
    EXPECT_THAT(scene.heard(bea, Noise::Kind::books),
                ElementsAre(Field(&Noise::range, testing::Gt(11))));
}

TEST(Books, ASwingOrARockTopplesThem) {
    Scene swung({{hiding_prop - Vec2(1.3F, 0), east}}, {.props = {{"books", hiding_prop}}});
    Scene thrown = swung;
    swing(swung, ada);
    thrown.land_at(ada, "rock", hiding_prop);
    EXPECT_THAT(swung.heard(ada, Noise::Kind::books), SizeIs(1));
    EXPECT_THAT(thrown.heard(ada, Noise::Kind::books), SizeIs(1));
}

TEST(Books, OnceToppledTheyHideNobodyAndToppleNoMore) {
    Scene scene = with_bea_behind("books");
    scene.land_at(ada, "rock", hiding_prop);
    scene.land_at(ada, "rock", hiding_prop);
    scene.press(bea, {});
    scene.step();
    EXPECT_EQ(scene[bea].cover, Cover::none);
    EXPECT_THAT(scene.heard(ada, Noise::Kind::books), SizeIs(1));
}

TEST(Scenery, NeitherBlowsNorBlastsMoveTreesFurnitureOrFires) {
    for (const auto* prop : {"oak", "wardrobe", "campfire"}) {
        Scene scene({{from_here(3.5F), east}}, {.props = {{prop, from_here(5)}}});
        swing(scene, ada);
        scene.land_at(ada, "exploding_egg", from_here(5));
        EXPECT_LT(pace_of(scene, ada, going(east)), 1) << prop;
    }
}

// Ada and Bea face each other across a shut door in a garden wall.
Scene across_a_door() {
    return Scene({{{11.5F, 10}, east}, {{16, 10}, west}},
                 {.map = overlaid(field_with_wall(12), {12, 9}, {"d", "d"})});
}

TEST(Doors, AShutDoorBlocksSightAndPassage) {
    Scene scene = across_a_door();
    EXPECT_FALSE(scene.sees(ada, bea));
    EXPECT_LT(pace_of(scene, ada, going(east)), 0.5);
}

TEST(Doors, OneThatSheOpensIsOpenForEveryone) {
    Scene scene = across_a_door();
    scene.press(ada, working_door);
    EXPECT_TRUE(scene.sees(bea, ada));
    EXPECT_TRUE(scene.view(bea).terrain.open[0]);
    scene.hold(bea, going(west));
    scene.run(2s);
    EXPECT_LT(scene[bea].body.at.x, 12);
}

TEST(Doors, TheyOpenAndCloseWithASound) {
    Scene scene = across_a_door();
    scene.press(ada, working_door);
    scene.press(ada, working_door);
    EXPECT_THAT(scene.told<Noise>(bea), ElementsAre(Field(&Noise::kind, Noise::Kind::door_open),
                                                    Field(&Noise::kind, Noise::Kind::door_close)));
    EXPECT_FALSE(scene.sees(bea, ada));
}

TEST(Doors, TheyCannotBeWorkedFromAfar) {
    Scene scene = across_a_door();
    scene.press(bea, working_door);
    EXPECT_TRUE(scene.state().terrain.open.none());
}

TEST(Doors, TwoWhoReachForOneTogetherOpenItOnce) {
    Scene scene = across_a_door();
    scene.place(bea, {13.5F, 10});
    scene.press({ada, bea}, working_door);
    EXPECT_TRUE(scene.state().terrain.open[0]);
    EXPECT_THAT(scene.events<Noise>(), SizeIs(1));
}

TEST(Doors, OneThatClosesOnAWitchMovesHerAside) {
    Scene scene = across_a_door();
    scene.press(ada, working_door);
    scene.place(bea, {12.6F, 10});
    scene.press(ada, working_door);
    EXPECT_THAT(scene[bea].body.at, is_at({12.7F + 0.35F, 10}));
}

TEST(Doors, OneOutOfSightStaysAsLastSeen) {
    Scene scene = across_a_door();
    scene.press(bea, {.facing = east});
    scene.press(ada, working_door);
    EXPECT_FALSE(scene.view(bea).terrain.open[0]);
    scene.press(bea, {.facing = west});
    EXPECT_TRUE(scene.view(bea).terrain.open[0]);
}

} // namespace
} // namespace gloam::curse
