#include "games/curse/rules/moves.hpp"

#include <set>

namespace gloam::curse {
namespace {

std::vector<Pose> witches_in_a_row(int count) {
    std::vector<Pose> row;
    row.reserve(count);
    for (int i = 0; i < count; ++i) row.push_back({Vec2(2 + 4 * i, 2)});
    return row;
}

// The Cursed One backstabs another witch, wherever the two of them were.
void be_hunted_down(Scene& scene, Seat victim) {
    const Seat hunter = scene.cursed();
    const Vec2 home = scene[hunter].body.at;
    scene.place(hunter, here, east);
    scene.place(victim, from_here(1), east);
    swing_and_recover(scene, hunter);
    scene.place(hunter, home);
}

TEST(Curse, SheDiesWhenHerSixtySecondsAreUpAndAnotherIsCursed) {
    Scene scene(witches_in_a_row(3), {.cursed = ada});
    scene.run(60s - one_tick);
    EXPECT_TRUE(scene[ada].is_alive());
    scene.step();
    EXPECT_THAT(scene.events<Death>(),
                ElementsAre(Death{ada, std::nullopt, Harm{Harm::Kind::timer}, 60s}));
    EXPECT_NE(scene[bea].cursed, scene[cleo].cursed);
}

TEST(Curse, TheTimeToKillGrowsToNinetySecondsAsPlayersFall) {
    Scene scene(witches_in_a_row(5), {.cursed = ada});
    for (const auto time : {70s, 80s, 90s}) {
        scene.press(scene.cursed(), leaving);
        EXPECT_EQ(scene[scene.cursed()].curse_left, time);
    }
}

TEST(Curse, AKillTurnsHerNormalAndCursesAnother) {
    Scene scene(with_bystander(at_her_back), {.cursed = ada});
    swing(scene, ada);
    EXPECT_FALSE(scene[ada].cursed);
    EXPECT_TRUE(scene[cleo].cursed);
    EXPECT_EQ(scene.times_told(ada, Deed::Kind::uncursed), 1);
    EXPECT_EQ(scene.times_told(cleo, Deed::Kind::cursed), 1);
}

TEST(Curse, AKillOnHerVeryLastTickSavesHer) {
    Scene rehearsal(with_bystander(at_her_back), {.cursed = ada});
    Scene scene = rehearsal;
    swing(rehearsal, ada);
    scene[ada].curse_left = rehearsal.events<Death>().at(0).when;
    Scene too_late = scene;
    --too_late[ada].curse_left;

    swing(scene, ada);
    swing(too_late, ada);
    EXPECT_THAT(scene.events<Death>(), ElementsAre(Field(&Death::player, bea)));
    EXPECT_THAT(too_late.events<Death>(), ElementsAre(Field(&Death::player, ada)));
}

TEST(Curse, ItPassesOnWhenSheIsKilled) {
    Scene scene(with_bystander(at_her_back), {.cursed = bea});
    swing(scene, ada);
    EXPECT_NE(scene[ada].cursed, scene[cleo].cursed);
}

TEST(Curse, ItPassesOnWhenSheLeaves) {
    Scene scene(witches_in_a_row(3), {.cursed = ada});
    scene.press(ada, leaving);
    EXPECT_NE(scene[bea].cursed, scene[cleo].cursed);
}

TEST(Curse, AKillBySomeoneElseDoesNotFreeHer) {
    Scene scene(with_bystander(at_her_back), {.cursed = cleo});
    swing(scene, ada);
    EXPECT_FALSE(scene[bea].is_alive());
    EXPECT_EQ(scene[cleo].curse_left, 60s - scene.state().time);
}

TEST(Curse, NobodyHasItTwiceRunningOrAgainBeforeAllTheLivingHaveHadIt) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Scene scene(witches_in_a_row(10), {.cursed = ada, .seed = seed});
        const auto& witches = scene.state().witches;
        std::set<Seat> had_it{ada};
        Random random(seed);
        for (int kills = 0; kills < 8; ++kills) {
            const Seat last = scene.cursed();
            Seat victim = last;
            while (victim == last || !scene[victim].is_alive()) victim = random.pick(witches).seat;
            be_hunted_down(scene, victim);
            const auto waits = [&](const Witch& one) {
                return one.is_alive() && !had_it.contains(one.seat);
            };
            if (std::ranges::none_of(witches, waits)) had_it.clear();
            ASSERT_NE(scene.cursed(), last);
            ASSERT_TRUE(had_it.insert(scene.cursed()).second);
        }
    }
}

TEST(Curse, OnlySheIsToldOfIt) {
    Scene scene(face_to_face, {.cursed = bea});
    scene.step();
    EXPECT_EQ(scene.times_told(bea, Deed::Kind::cursed), 1);
    EXPECT_EQ(scene.view(bea).self.curse_left, 60s - one_tick);
    EXPECT_THAT(scene.told<Deed>(ada), IsEmpty());
    EXPECT_THAT(scene.view(ada).everyone, IsEmpty());
    EXPECT_EQ(*scene.view(ada).story, Story());
}

TEST(Curse, ADeathIsAnnouncedToAllWithoutItsKillerOrCause) {
    Scene scene(with_bystander(at_her_back, {{40, 28}}));
    swing(scene, ada);
    EXPECT_THAT(scene.told<Death>(cleo),
                ElementsAre(AllOf(Field(&Death::player, bea), Field(&Death::by, std::nullopt),
                                  Field(&Death::cause, std::nullopt))));
    EXPECT_FALSE(scene.view(cleo).alive[bea]);
}

TEST(Curse, InTheLastThirdOfHerTimeSheAloneSensesTheNearestHeartEvenInHiding) {
    Scene scene({{here}, {{40, 10}}, {{25, 19.2F}}},
                {.props = {{"oak_bush", {25, 20}}}, .cursed = ada});
    scene.hold(cleo, crouching);
    scene.run(40s - one_tick);
    EXPECT_THAT(scene.heard(ada, Noise::Kind::heartbeat), IsEmpty());
    scene.run(3s);
    EXPECT_EQ(scene[cleo].cover, Cover::hidden);
    EXPECT_THAT(scene.heard(ada, Noise::Kind::heartbeat),
                AllOf(SizeIs(3), Each(Field(&Noise::at, scene[cleo].body.at))));
    EXPECT_THAT(scene.told<Noise>(bea), IsEmpty());
    EXPECT_THAT(scene.told<Noise>(cleo), IsEmpty());
}

TEST(CursedStrength, HealthAndStaminaKeepTheirFractionsAsItComesAndGoes) {
    Scene scene(with_bystander(at_her_back), {.cursed = ada});
    scene[ada].health = 150;
    scene[cleo].health = 30;
    scene[cleo].body.stamina = 80;
    swing(scene, ada);
    EXPECT_EQ(scene[ada].health, 75);
    EXPECT_EQ(scene[ada].body.stamina, (200 - 40) / 2);
    EXPECT_EQ(scene[cleo].health, 60);
    EXPECT_EQ(scene[cleo].body.stamina, 160);
}

TEST(CursedStrength, AfterThreeSecondsIdleSheHealsTenASecondUpToTwoHundred) {
    Scene scene(face_to_face, {.cursed = ada});
    scene[ada].health = 150;
    scene.run(3s);
    EXPECT_EQ(scene[ada].health, 150);
    scene.run(1s);
    EXPECT_NEAR(scene[ada].health, 160, 0.01);
    scene.run(10s);
    EXPECT_EQ(scene[ada].health, 200);
}

TEST(CursedStrength, AStepOrASwingStartsTheWaitAgain) {
    for (const Input& action : {going(east), attacking}) {
        Scene scene({{here}, {far_off}}, {.cursed = ada});
        scene[ada].health = 150;
        scene.run(3s);
        scene.press(ada, action);
        scene.run(3s);
        EXPECT_EQ(scene[ada].health, 150);
    }
}

TEST(Bleeding, HerWoundsBleedElevenASecondForFiveSeconds) {
    Scene scene({{here}, {from_here(3)}}, {.cursed = ada});
    scene.land_at(ada, "rock", from_here(3));
    scene.run(1s - one_tick);
    EXPECT_NEAR(scene[bea].health, 75 - 11, 0.01);
    scene.run(10s);
    EXPECT_NEAR(scene[bea].health, 75 - 55, 0.01);
}

TEST(Bleeding, NobodyElsesWoundsBleed) {
    Scene scene(face_to_face);
    swing(scene, ada);
    scene.run(5s);
    EXPECT_EQ(scene[bea].health, 50);
}

TEST(Bleeding, OneUntreatedBlowKillsAndTheKillIsHers) {
    Scene scene(with_bystander(face_to_face), {.cursed = ada});
    swing(scene, ada);
    scene.run(5s);
    EXPECT_THAT(scene.events<Death>(), ElementsAre(was_by(ada, Harm::Kind::bleed)));
    EXPECT_EQ(scene.cursed(), cleo);
}

TEST(Bleeding, ANewWoundRestartsItAndDoesNotDoubleIt) {
    Scene scene({{here}, {from_here(3)}}, {.cursed = ada, .rules = "body.health = 500"});
    scene.land_at(ada, "rock", from_here(3));
    scene.run(2s);
    scene.land_at(ada, "rock", from_here(3));
    const float after_second_rock = scene[bea].health;
    scene.run(10s);
    EXPECT_NEAR(after_second_rock - scene[bea].health, 55, 0.25);
}

TEST(Bleeding, APotionStopsIt) {
    Scene scene(face_to_face, {.cursed = ada});
    scene.give(bea, "potion");
    swing(scene, ada);
    scene.press(bea, using_item);
    scene.run(5s);
    EXPECT_EQ(scene[bea].health, 100);
}

TEST(Bleeding, ADeathByHerRockOrHerEggIsHerKill) {
    for (const auto* item : {"rock", "exploding_egg"}) {
        Scene scene({{here}, {from_here(5)}, {far_off}}, {.cursed = ada});
        scene[bea].health = 10;
        scene.land_at(ada, item, from_here(5));
        EXPECT_THAT(scene.events<Death>(), ElementsAre(was_by(ada, Harm::Kind::item)));
        EXPECT_EQ(scene.cursed(), cleo);
    }
}

TEST(Bleeding, DyingByHerOwnEggIsNoKill) {
    Scene scene(witches_in_a_row(3), {.cursed = ada});
    scene[ada].health = 10;
    scene.land_at(ada, "exploding_egg", {2, 3});
    EXPECT_EQ(scene.state().story->turns.front().ending, Turn::Ending::died);
}

} // namespace
} // namespace gloam::curse
