#include "games/curse/rules/moves.hpp"

namespace gloam::curse {
namespace {

int items_carried(const Witch& witch) {
    return static_cast<int>(std::ssize(witch.items) -
                            std::ranges::count(witch.items, std::optional<ItemKind>()));
}

Scene with_full_hands() {
    Scene scene({{here}});
    for (int i = 0; i < 6; ++i) scene.give(ada, "rock");
    return scene;
}

TEST(Carrying, ShePicksUpWhatSheComesCloseTo) {
    Scene scene({{here}});
    scene.lay("rock", from_here(0.75F));
    scene.lay("potion", from_here(0.85F));
    scene.step();
    EXPECT_EQ(scene[ada].held(), scene.item("rock"));
    EXPECT_THAT(scene.view(ada).items, ElementsAre(Field(&Item::kind, scene.item("potion"))));
    EXPECT_EQ(scene.times_told(ada, Deed::Kind::picked_up), 1);
}

TEST(Carrying, ShePicksUpNothingThroughAShutDoor) {
    Scene scene({{{23, 11.05F}}}, {.map = field_with_house()});
    scene.lay("rock", {23, 10.28F});
    scene.step();
    EXPECT_EQ(items_carried(scene[ada]), 0);
    scene.press(ada, working_door);
    EXPECT_EQ(items_carried(scene[ada]), 1);
}

TEST(Carrying, OnlyOneOfTwoGetsAnItemThatLiesBetweenThem) {
    Scene scene(face_to_face);
    scene.lay("rock", from_here(0.5F));
    scene.step();
    EXPECT_EQ(items_carried(scene[ada]) + items_carried(scene[bea]), 1);
}

TEST(Carrying, NothingStacksSoTheSeventhRockStaysWithAHint) {
    Scene scene({{here}});
    for (int i = 0; i < 7; ++i) scene.lay("rock", here);
    scene.step();
    EXPECT_EQ(items_carried(scene[ada]), 6);
    EXPECT_THAT(scene.view(ada).items, SizeIs(1));
    EXPECT_TRUE(scene.view(ada).self.hands_full);
    pace_of(scene, ada, going(east));
    EXPECT_FALSE(scene.view(ada).self.hands_full);
}

TEST(Carrying, DroppingOneMakesRoomForWhatLiesThere) {
    Scene scene = with_full_hands();
    scene.lay("potion", here);
    scene.press(ada, {.drop = true});
    EXPECT_EQ(scene[ada].held(), scene.item("potion"));
    EXPECT_THAT(scene.view(ada).items, ElementsAre(Item{scene.item("rock"), here}));
}

TEST(Carrying, SheTakesBackWhatSheDroppedOnlyAfterSteppingAway) {
    Scene scene = with_full_hands();
    scene.press(ada, {.drop = true});
    scene.run(1s);
    pace_of(scene, ada, going(east));
    EXPECT_EQ(items_carried(scene[ada]), 5);
    pace_of(scene, ada, going(west));
    EXPECT_EQ(items_carried(scene[ada]), 6);
}

TEST(Carrying, SheCanChooseTheSixthSlotAndNoSeventh) {
    Scene scene({{here}});
    scene.press(ada, {.slot = 5});
    scene.press(ada, {.slot = 6});
    EXPECT_EQ(scene[ada].slot, 5);
}

TEST(Using, APotionIsDrunkAtOnceAndFillsHealthAndStamina) {
    Scene scene({{here}, {far_off}}, {.cursed = bea});
    for (const Seat seat : {ada, bea}) {
        scene.give(seat, "potion");
        scene[seat].health = scene[seat].body.stamina = 1;
    }
    scene.press({ada, bea}, using_item);
    EXPECT_EQ(scene[ada].health, 100);
    EXPECT_EQ(scene[ada].body.stamina, 100);
    EXPECT_EQ(scene[bea].health, 200);
    EXPECT_EQ(scene[bea].body.stamina, 200);
    EXPECT_EQ(scene[ada].held(), std::nullopt);
}

TEST(Using, ThePotionIsTheOnlyConsumable) {
    const Rules rules = rules_with("");
    for (const ItemKind kind : rules.items.ids()) {
        EXPECT_EQ(rules.items[kind].is_throwable(), rules.items.name(kind) != "potion");
    }
}

TEST(Using, AnEmptyHandGetsACue) {
    Scene scene({{here}});
    scene.press(ada, using_item);
    EXPECT_EQ(scene.times_told(ada, Deed::Kind::nothing_to_use), 1);
}

TEST(Using, UseStartsAimingAndUseAgainOrAnotherSlotCancelsIt) {
    for (const Input& cancel : {using_item, Input{.slot = 1}}) {
        Scene scene = with_full_hands();
        scene.press(ada, using_item);
        EXPECT_TRUE(scene[ada].aiming);
        scene.press(ada, cancel);
        EXPECT_FALSE(scene[ada].aiming);
        EXPECT_EQ(items_carried(scene[ada]), 6);
    }
}

TEST(Using, WhileSheAimsAttackThrowsAndDoesNotSwing) {
    Scene scene = with_full_hands();
    scene.press(ada, using_item);
    scene.press(ada, {.aim = 5, .attack = true});
    EXPECT_THAT(scene.view(ada).missiles, SizeIs(1));
    EXPECT_EQ(items_carried(scene[ada]), 5);
    EXPECT_FALSE(scene[ada].aiming);
    scene.run(1s);
    EXPECT_THAT(scene.heard(ada, Noise::Kind::swing), IsEmpty());
}

Vec2 where_a_rock_lands(Vec2 aim, const Setting& setting = {}) {
    Scene scene({{here}}, setting);
    scene.land_at(ada, "rock", aim);
    return scene.events<Spectacle>().at(0).at;
}

TEST(Throwing, ItLandsWhereSheAimsUpToNineTilesAway) {
    EXPECT_THAT(where_a_rock_lands({14, 13}), is_at({14, 13}));
    EXPECT_THAT(where_a_rock_lands(from_here(20)), is_at(from_here(9)));
    EXPECT_THAT(where_a_rock_lands(here), is_at(here));
}

TEST(Throwing, ItFallsShortOfAWallAndFliesOverAFence) {
    EXPECT_THAT(where_a_rock_lands(from_here(8), {.map = field_with_wall(14)}),
                is_at({13.8F, 10}, 0.15F));
    EXPECT_THAT(where_a_rock_lands(from_here(8), {.props = {{"fence_side", from_here(4)}}}),
                is_at(from_here(8)));
}

TEST(Throwing, ADoorThatShutsWhileItFliesStopsIt) {
    Scene scene({{{23, 17}}, {in_the_house}}, {.map = field_with_house()});
    scene.press(bea, working_door);
    scene.throw_at(ada, "rock", in_the_house);
    scene.press(bea, working_door);
    scene.run(1s);
    EXPECT_EQ(scene[bea].health, 100);
    EXPECT_THAT(scene.heard(ada, Noise::Kind::landing), SizeIs(1));
}

TEST(Rock, ItDealsTwentyFiveToTheFirstWitchInItsWay) {
    Scene scene({{here}, {from_here(6)}, {from_here(3)}});
    scene.land_at(ada, "rock", from_here(6));
    EXPECT_EQ(scene[ada].health, 100);
    EXPECT_EQ(scene[bea].health, 100);
    EXPECT_EQ(scene[cleo].health, 75);
}

TEST(Rock, OneThatMissesMakesASmallNoiseWhereItLands) {
    Scene scene({{here}, {{15, 10.7F}}, {far_off}});
    scene.land_at(ada, "rock", from_here(8));
    EXPECT_EQ(scene[bea].health, 100);
    EXPECT_THAT(scene.heard(bea, Noise::Kind::landing),
                ElementsAre(Field(&Noise::at, is_at(from_here(8)))));
    EXPECT_THAT(scene.told<Noise>(cleo), IsEmpty());
}

TEST(Rock, ItSlowsItsVictimForASecondAndAHalf) {
    Scene scene({{here}, {from_here(3)}});
    scene.land_at(ada, "rock", from_here(3));
    scene.run(0.5s);
    EXPECT_NEAR(pace_of(scene, bea, going(east)), 1.6, 0.01);
    EXPECT_NEAR(pace_of(scene, bea, going(east)), 3.2, 0.01);
}

TEST(Rock, ItsVictimCanNeitherSwingNorThrowUntilSheRecovers) {
    Scene scene({{here}, {from_here(3)}});
    scene.land_at(ada, "rock", from_here(3));
    scene.press(bea, attacking);
    scene.throw_at(bea, "rock", here);
    scene.press(bea, using_item);
    EXPECT_EQ(scene[bea].body.stamina, 100);
    EXPECT_EQ(scene.times_told(bea, Deed::Kind::too_stunned), 2);
    scene.run(1.5s);
    scene.press(bea, attacking);
    EXPECT_TRUE(scene[bea].body.is_swinging());
}

TEST(NewThrowable, ARulesFileAloneCanMixEveryEffect) {
    Scene scene({{here}, {from_here(6)}}, {.rules = R"(
        [items.snowball]
        category = "offensive"
        damage = 7
        can_stun = true
        effects = [
            { type = "area_damage", radius = 1, damage = 3, at_rim = 1 },
            { type = "change_surface", surface = "snow", radius = 2 },
            { type = "cage", width = 6 },
            { type = "noise", range = 30 },
            { type = "teleport" },
        ])"});
    scene.land_at(ada, "snowball", from_here(6));
    const Footing footing{scene.setup(), scene.state().terrain};
    EXPECT_EQ(scene[bea].health, 100 - 7 - 3);
    EXPECT_TRUE(scene[bea].body.is_stunned());
    EXPECT_EQ(footing.surface_at(from_here(6)), scene.rules().surfaces.find("snow"));
    EXPECT_THAT(scene.state().terrain.cages, ElementsAre(Field(&Cage::radius, 3)));
    EXPECT_THAT(scene.heard(bea, Noise::Kind::landing), SizeIs(1));
    EXPECT_THAT(scene[ada].body.at, is_at(from_here(6), 0.6F));
}

TEST(NewThrowable, ItIsScatteredWithTheRest) {
    const Scene scene({{here}}, {.rules = "items.acorn = { category = 'evasive', share = 10 }"});
    const auto is_acorn = Field(&LooseItem::item, Field(&Item::kind, scene.item("acorn")));
    EXPECT_THAT(start(scene.setup(), 0).items, testing::Contains(is_acorn));
}

} // namespace
} // namespace gloam::curse
