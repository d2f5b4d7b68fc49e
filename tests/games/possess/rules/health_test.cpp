#include "games/possess/support/scene.hpp"
#include "support/matchers.hpp"

namespace gloam::possess {
namespace {

TEST(Clock, HerOwnHealthDecaysWhileSheIsHerself) {
    Scene scene;
    scene.run(10s);
    EXPECT_NEAR(scene.witch().health, 95, 0.01);
}

TEST(Clock, OnlyTheHostDecaysWhileSheWearsOne) {
    for (const Kind kind : host_kinds) {
        Scene scene;
        scene.wear(kind);
        scene.run(10s);
        EXPECT_NEAR(scene.her().part(), 0.8, 0.001) << name_of(kind);
        EXPECT_EQ(scene.witch().health, 100);
    }
}

TEST(Clock, NeitherHitStopNorACastStopsIt) {
    Scene scene;
    scene.wear(Kind::guard);
    scene.her().timers.frozen = ticks(1s);
    scene.run(1s);
    EXPECT_NEAR(scene.her().health, 147, 0.01);

    scene.possess(scene.add_dummy(Kind::goblin, east * 3.0F));
    EXPECT_NEAR(scene.fight().enemies.at(0).health, 147 - 3 * 0.42, 0.06);
}

TEST(Clock, OnlyAnOpenOfferStopsIt) {
    Scene scene;
    scene.fight().drops = {middle};
    scene.step();
    ASSERT_FALSE(scene.view().offer.empty());
    const View before = scene.view();
    scene.run(5s);
    EXPECT_EQ(scene.witch().health, before.clock.witch.health);
    EXPECT_EQ(scene.view().time, before.time);
}

TEST(Pools, AHostsRemainingHealthBecomesHers) {
    Scene scene;
    scene.possess(scene.add_dummy(Kind::ogre, east * 3.0F, 0.5F));
    EXPECT_NEAR(scene.view().clock.host.value().health, 120, 0.1);
    EXPECT_EQ(scene.view().clock.host.value().most, 240);
}

TEST(Pools, HitsComeOffThePoolInUseOnTopOfDecay) {
    Scene scene;
    scene.hurt_her(20);
    EXPECT_FLOAT_EQ(scene.witch().health, 80 - 0.5F / 60);
    scene.wear(Kind::guard);
    scene.hurt_her(20);
    EXPECT_FLOAT_EQ(scene.her().health, 130 - 3.0F / 60);
    EXPECT_FLOAT_EQ(scene.witch().health, 80 - 0.5F / 60);
}

TEST(Costs, AbilitiesArePaidForInTheHostsHealth) {
    for (const Kind kind : host_kinds) {
        Scene scene;
        scene.wear(kind);
        const float decay = 0.02F / 60;
        scene.press({.basic = true});
        EXPECT_NEAR(scene.her().part(), 1 - 0.007 - decay, 1e-5) << name_of(kind);
        scene.run(2s);
        const float before = scene.her().part();
        scene.press({.special = true});
        EXPECT_NEAR(scene.her().part(), before - 0.1 - decay, 1e-5) << name_of(kind);
    }
}

TEST(Costs, HoldingTheSpecialPaysForItOnce) {
    Scene scene;
    scene.wear(Kind::goblin);
    scene.hold({.special = true});
    scene.run(4s);
    EXPECT_EQ(scene.times(Move::dash), 1);
}

TEST(ThrownOut, SheTakesTheExcessAndThirtyMoreAndIsDazed) {
    Scene scene;
    scene.wear(Kind::goblin, 0.2F);
    scene.hurt_her(25);
    EXPECT_FALSE(scene.state().host);
    EXPECT_NEAR(scene.witch().health, 100 - 10 - 30, 0.05);
    EXPECT_EQ(scene.events<Left>().at(0).way, Left::Way::thrown_out);
    EXPECT_TRUE(scene.fight().enemies.empty());

    scene.hold({.walk = east});
    scene.run(0.8s);
    EXPECT_THAT(scene.her().at, is_at(middle));
    scene.run(0.5s);
    EXPECT_GT(scene.her().at.x, middle.x + 1);
}

TEST(ThrownOut, DecayAloneDoesIt) {
    Scene scene;
    scene.wear(Kind::guard);
    EXPECT_NEAR(scene.run_until([&] { return !scene.state().host; }, 60s).count(), 50, 0.05);
    EXPECT_NEAR(scene.witch().health, 70, 0.06);
}

TEST(ThrownOut, TheSwitchInSetUpMakesItTheEnd) {
    const std::vector<Choice> choices = setup_choices({});
    const Choice& choice = choices.at(0);
    EXPECT_FALSE(choice.detail);
    Scene scene(prepare({.map = "guardroom", .picks = {{choice.key, "The run ends"}}}), 1);
    scene.wear(Kind::goblin);
    scene.hurt_her(80);
    EXPECT_EQ(scene.view().outcome.value().result, Result::lost);
    EXPECT_EQ(scene.view().chronicle.ending.value().cause, Cause::host_died);
}

TEST(ThrownOut, LeavingInTimeIsFree) {
    Scene scene;
    scene.wear(Kind::goblin, 0.01F);
    scene.press({.leave = true});
    EXPECT_FALSE(scene.state().host);
    EXPECT_NEAR(scene.witch().health, 100, 0.01);
    EXPECT_FALSE(scene.view().her().stunned);
}

TEST(Death, TheRunEndsWithHerOwnHealthAndSaysWhy) {
    Scene withered;
    withered.witch().health = 1;
    EXPECT_NEAR(withered.run_until([&] { return withered.view().outcome; }).count(), 2, 0.02);
    EXPECT_EQ(withered.view().outcome.value().result, Result::lost);
    EXPECT_EQ(withered.view().chronicle.ending.value().cause, Cause::withered);

    Scene slain;
    slain.hurt_her(100);
    EXPECT_EQ(slain.view().chronicle.ending.value().cause, Cause::slain);
    EXPECT_EQ(slain.view().chronicle.ending.value().by, Kind::ogre);

    Scene thrown;
    thrown.witch().health = 20;
    thrown.wear(Kind::dryad);
    thrown.hurt_her(60);
    EXPECT_EQ(thrown.view().chronicle.ending.value().cause, Cause::thrown_out);
    EXPECT_EQ(thrown.view().chronicle.samples->back().witch, 0);
}

TEST(Stages, AHostIsWornAtSixtyPercentAndFailingAtThirty) {
    Scene scene;
    scene.wear(Kind::guard);
    const auto time_to = [&](Decay stage) {
        return scene.run_until([&] { return scene.view().her().decay == stage; }, 30s).count();
    };
    EXPECT_NEAR(time_to(Decay::worn), 20, 0.05);
    EXPECT_NEAR(time_to(Decay::failing), 15, 0.05);
    EXPECT_EQ(scene.times(Sign::What::decayed), 2);
}

TEST(Stages, EachChangesEveryHostsSpeedAndDamage) {
    const auto speed_and_damage = [](Kind kind, float part) {
        Scene scene;
        scene.wear(kind, part);
        scene.add_dummy(Kind::ogre, east * 1.5F);
        scene.press({.basic = true});
        scene.run(1.2s);
        scene.hold({.walk = -east});
        scene.run(0.5s);
        return Vec2(glm::length(scene.her().velocity), scene.damage(false));
    };
    for (const Kind kind : host_kinds) {
        const KindRules rules = load_rules().kinds[kind];
        const Vec2 fresh = speed_and_damage(kind, 1);
        for (const auto& [part, wear] : {std::pair(0.5F, rules.worn), {0.25F, rules.failing}}) {
            const Vec2 change = speed_and_damage(kind, part) / fresh;
            EXPECT_THAT(change, is_at({wear.speed, wear.damage})) << name_of(kind);
            EXPECT_GT(std::min(std::abs(change.x - 1), std::abs(change.y - 1)), 0.03);
        }
    }
}

TEST(Clock, TheViewTellsTheTruthAboutIt) {
    Scene scene;
    EXPECT_FLOAT_EQ(scene.view().clock.left.count(), 200);
    EXPECT_EQ(scene.view().special.cost, 0);
    scene.wear(Kind::ogre, 0.2F);
    const View view = scene.view();
    EXPECT_FLOAT_EQ(view.clock.rate, 4.8F);
    EXPECT_FLOAT_EQ(view.basic.cost, 1.68F);
    EXPECT_FLOAT_EQ(view.special.cost, 24);
    EXPECT_EQ(view.clock.witch.health, 100);
    EXPECT_NEAR(scene.run_until([&] { return !scene.state().host; }, 20s).count(),
                view.clock.left.count(), 0.03);
}

} // namespace
} // namespace gloam::possess
