#include "games/curse/rules/moves.hpp"
#include "games/curse/support/soul.hpp"

namespace gloam::curse {
namespace {

void go_for(Scene& scene, Gait gait, Seconds time) {
    scene.hold(ada, going(east, gait));
    scene.run(time);
    scene.release(ada);
}

TEST(SoulMeter, ItHoldsThreeHundredAndTwiceThatWhenCursed) {
    const auto setup = prepare({.rules = "soul"});
    for (const Witch& witch : start(setup, 1).witches)
        EXPECT_EQ(witch.health, witch.cursed ? 600 : 300);
}

TEST(SoulMeter, ItKeepsItsFractionWhenTheCurseComes) {
    Scene scene({{here}, {far_off}, {from_here(20)}}, under_soul({.cursed = cleo}));
    scene[ada].health = scene[bea].health = 120;
    scene.press(cleo, leaving);
    EXPECT_EQ(scene[scene.cursed()].health, 240);
}

TEST(SoulMeter, AttacksAndThrowsAreFreeEvenWithNothingLeft) {
    for (const float energy : {0.0F, 200.0F}) {
        Scene scene({{here}}, under_soul());
        scene[ada].health = energy;
        for (int i = 0; i < 6; ++i) {
            swing_and_recover(scene, ada);
            scene.land_at(ada, "rock", from_here(4));
        }
        EXPECT_THAT(scene.heard(ada, Noise::Kind::swing), SizeIs(6));
        EXPECT_EQ(scene.times_told(ada, Deed::Kind::threw), 6);
        EXPECT_EQ(scene[ada].health, energy);
    }
}

TEST(SoulMeter, DamageComesOffItAndKillsWhenItLeavesNothing) {
    for (const float energy : {300.0F, 51.0F, 50.0F, 0.0F}) {
        Scene scene(face_to_face, under_soul());
        scene[bea].health = energy;
        swing(scene, ada);
        EXPECT_EQ(scene[bea].is_alive(), energy > 50);
        EXPECT_EQ(scene[bea].health, std::max(0.0F, energy - 50));
    }
}

TEST(SoulMeter, MovingNeverKillsAndSheWalksOnWithNothing) {
    Scene scene({{here}}, under_soul());
    scene[ada].health = 3;
    go_for(scene, Gait::walk, 7s);
    EXPECT_EQ(scene[ada].health, 0);
    EXPECT_NEAR(pace_of(scene, ada, going(west)), 3.2F, 0.01F);
    EXPECT_TRUE(scene[ada].is_alive());
}

TEST(SoulMeter, AHarmlessHitDoesNotKillHerWithNothingLeft) {
    Scene scene({{here}, {from_here(3)}}, under_soul({}, "items.rock.damage = 0"));
    scene[bea].health = 0;
    scene.land_at(ada, "rock", from_here(3));
    EXPECT_TRUE(scene[bea].is_alive() && scene[bea].body.is_stunned());
}

TEST(SoulMeter, EachGaitDrainsFiveAsItsIntervalEnds) {
    for (const auto& [gait, interval] :
         {std::pair(Gait::run, 1s), {Gait::walk, 3s}, {Gait::crouch, 5s}}) {
        Scene scene({{here}}, under_soul());
        scene.hold(ada, going(east, gait));
        for (const float left : {295.0F, 290.0F}) {
            EXPECT_EQ(scene.run_until([&] { return scene[ada].health < left + 5; }), interval);
            EXPECT_EQ(scene[ada].health, left);
        }
    }
}

TEST(SoulMeter, FourSecondsOfSneakingAndThenAWalkingStepDrainFiveAtOnce) {
    Scene scene({{here}}, under_soul());
    go_for(scene, Gait::crouch, 4s);
    EXPECT_EQ(scene[ada].health, 300);
    scene.press(ada, going(east));
    EXPECT_EQ(scene[ada].health, 295);
    scene.hold(ada, going(east));
    EXPECT_EQ(scene.run_until([&] { return scene[ada].health < 295; }), 3s);
}

TEST(SoulMeter, StandingStillNeitherRunsTheTimerNorRestartsIt) {
    Scene scene({{here}}, under_soul());
    go_for(scene, Gait::walk, 2s);
    scene.run(8s);
    scene.hold(ada, going(east));
    EXPECT_EQ(scene.run_until([&] { return scene[ada].health < 300; }), 1s);
}

TEST(SoulMeter, AfterFiveSecondsIdleItReturnsAtFiveASecondForTheCursedOneToo) {
    Scene scene({{here}, {far_off}}, under_soul({.cursed = bea}));
    scene[ada].health = 290;
    scene[bea].health = 400;
    scene.run(5s);
    EXPECT_EQ(scene[ada].health, 290);
    EXPECT_EQ(scene[bea].health, 400);
    scene.run(4s);
    EXPECT_EQ(scene[ada].health, 300);
    EXPECT_NEAR(scene[bea].health, 420, 0.01F);
}

TEST(SoulMeter, AStepOrASwingEndsHerRest) {
    for (const Input& input : {going(east), attacking}) {
        Scene scene({{here}}, under_soul());
        scene[ada].health = 200;
        scene.run(4s);
        scene.press(ada, input);
        scene.run(5s);
        EXPECT_EQ(scene[ada].health, 200);
    }
}

TEST(SoulMeter, ItReturnsAtTheDimMarkButNotBelowIt) {
    Scene scene({{here}, {far_off}, {from_here(20)}}, under_soul({.cursed = cleo}));
    scene[ada].health = 150;
    scene[bea].health = 149;
    scene[cleo].health = 299;
    scene.run(7s);
    EXPECT_NEAR(scene[ada].health, 160, 0.01F);
    EXPECT_EQ(scene[bea].health, 149);
    EXPECT_EQ(scene[cleo].health, 299);
}

TEST(SoulMeter, APotionRefillsIt) {
    Scene scene({{here}}, under_soul());
    scene[ada].health = 0;
    scene.give(ada, "potion");
    scene.press(ada, using_item);
    EXPECT_EQ(scene[ada].health, 300);
}

TEST(SoulMeter, AKillRefillsItAndAWoundDoesNot) {
    Scene scene(face_to_face, under_soul());
    scene[ada].health = 10;
    scene[bea].health = 100;
    swing_and_recover(scene, ada);
    EXPECT_EQ(scene[ada].health, 10);
    swing(scene, ada);
    EXPECT_EQ(scene[ada].health, 300);
}

TEST(SoulMeter, OneUntreatedSneakAttackByTheCursedOneKillsAndRefillsHer) {
    Scene scene(with_bystander(at_her_back),
                {.cursed = ada, .rules = read_text(data_path("curse/rules/soul.toml"))});
    scene[ada].health = 100;
    swing(scene, ada);
    scene.run(5s);
    EXPECT_THAT(scene.events<Death>(), ElementsAre(was_by(ada, Harm::Kind::bleed)));
    EXPECT_FALSE(scene[ada].cursed);
    EXPECT_EQ(scene[ada].health, 300);
}

TEST(SoulMeter, BelowDimHerConeNarrowsAndGoesOnNarrowing) {
    const auto sees = [](float energy, float aside, std::optional<Seat> cursed = {}) {
        Scene scene({{here}, {from_here(6, degrees(aside))}}, under_soul({.cursed = cursed}));
        scene[ada].health = energy;
        scene.lay("rock", from_here(6, -degrees(aside)));
        scene.step();
        EXPECT_EQ(scene.view(ada).items.size(), scene.view(ada).witches.size());
        return scene.sees(ada, bea);
    };
    EXPECT_TRUE(sees(150, 48));
    EXPECT_FALSE(sees(149, 40));
    EXPECT_TRUE(sees(149, 35));
    EXPECT_FALSE(sees(0, 28));
    EXPECT_TRUE(sees(0, 23));
    EXPECT_TRUE(sees(300, 48, ada));
    EXPECT_FALSE(sees(298, 40, ada));
}

TEST(SoulMeter, SpentSheCannotRunAndIsToldOnceUnlessTheRulesLetHer) {
    const auto run_with = [](float energy, const std::string& rules) {
        Scene scene({{here}}, under_soul({}, rules));
        scene[ada].health = energy;
        const float pace = pace_of(scene, ada, going(east, Gait::run));
        EXPECT_LE(scene.times_told(ada, Deed::Kind::too_tired), 1);
        EXPECT_TRUE(pace > 5 || scene.times_told(ada, Deed::Kind::too_tired) == 1);
        return pace;
    };
    EXPECT_NEAR(run_with(30, ""), 5.5F, 0.01F);
    EXPECT_NEAR(run_with(29, ""), 3.2F, 0.01F);
    EXPECT_NEAR(run_with(0, "soul.spent_can_run = true"), 5.5F, 0.01F);
}

TEST(SoulMeter, AfterTwoMinutesMorePotionsAppearFarFromEveryone) {
    Scene scene({{here}, {far_off}, {from_here(12)}}, under_soul({}, patient_curse));
    EXPECT_EQ(scene.run_until([&] { return !scene.state().items.empty(); }, 3min), 2min);
    EXPECT_THAT(scene.state().items, SizeIs(6));
    for (const LooseItem& loose : scene.state().items) {
        EXPECT_EQ(loose.item.kind, scene.item("potion"));
        for (const Witch& witch : scene.state().witches)
            EXPECT_GE(glm::distance(loose.item.at, witch.body.at), 18);
    }
}

TEST(SoulMeter, OnASmallMapTheyAppearAsFarAsMayBeAndUnderOtherRulesNotAtAll) {
    const Setting small{.map = field('.', {12, 12}), .rules = "soul.potions_after = 1"};
    Scene soul({{{1, 1}}}, under_soul(small));
    Scene usual({{{1, 1}}}, small);
    soul.run(2s);
    usual.run(2s);
    EXPECT_THAT(usual.state().items, IsEmpty());
    EXPECT_THAT(soul.state().items, SizeIs(6));
    for (const LooseItem& loose : soul.state().items)
        EXPECT_GT(glm::distance(loose.item.at, soul[ada].body.at), 7);
}

TEST(SoulRules, SetUpOffersThemByTheirTitle) {
    const auto choices = setup_choices({});
    const Choice& rules = *std::ranges::find(choices, "rules", &Choice::key);
    EXPECT_EQ(rules.options.at(picked(rules, {{"rules", "soul"}})).title, "Soul Energy");
}

} // namespace
} // namespace gloam::curse
