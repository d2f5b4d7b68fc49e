#include "games/possess/support/scene.hpp"
#include "support/matchers.hpp"

#include <set>

namespace gloam::possess {
namespace {

Id<Upgrade> upgrade_called(std::string_view name) {
    return load_rules().upgrades.find(name).value();
}

// The damage of one thrust, from a guard that she has just taken.
float thrust(Scene& scene, float part = 1) {
    if (!scene.state().host) scene.possess(scene.add_dummy(Kind::guard, east, part));
    scene.forget();
    const Tag target = scene.add_dummy(Kind::ogre, east * 2.0F);
    scene.press({.aim = east, .basic = true});
    scene.run(0.8s);
    const float lost = scene.lost_by(target);
    scene.fight().enemies.clear();
    return lost;
}

TEST(Offers, AClearedRoomDropsAChoiceOfThree) {
    Scene scene;
    scene.fight().cleared = false;
    scene.step();
    ASSERT_EQ(scene.view().drops.size(), 1);
    scene.hold({.walk = glm::normalize(scene.view().drops[0] - middle)});
    scene.run(1s);
    const std::vector<Id<Upgrade>> offer = scene.view().offer;
    EXPECT_EQ(std::set(offer.begin(), offer.end()).size(), 3);
    scene.press({.take = 2});
    EXPECT_EQ(scene.view().build, Build{{offer.at(2)}});
    EXPECT_TRUE(scene.view().offer.empty() && scene.view().drops.empty());
}

TEST(Offers, SomeKillsDropOneButNeverThoseThatABossCalls) {
    const auto drops = [](bool of_wave) {
        Scene scene;
        for (int kill = 0; kill < 1000; ++kill) {
            scene[scene.add(Kind::goblin, east * 9.0F, 0)].of_wave = of_wave;
            scene.step();
        }
        return static_cast<double>(scene.view().drops.size());
    };
    EXPECT_NEAR(drops(true), 1000 * load_rules().offers.kill_chance, 12);
    EXPECT_EQ(drops(false), 0);
}

TEST(Offers, SheHoldsFiveKindsAndDuplicatesStack) {
    Scene scene;
    for (const char* name : {"leech", "ward", "thrift", "dread", "graft", "leech", "spite"}) {
        scene.give(name);
    }
    EXPECT_EQ(scene.view().build.size(), 5);
    EXPECT_EQ(scene.view().build[0].stacks, 2);
    EXPECT_EQ(scene.times(Sign::What::refused), 1);

    scene.press({.salvage_held = 1});
    scene.press({.take = 0});
    EXPECT_EQ(scene.view().build.back().upgrade, upgrade_called("spite"));
}

TEST(Offers, AFullBuildIsAlwaysOfferedSomethingThatItCanStack) {
    Scene scene;
    for (const char* name : {"leech", "ward", "thrift", "dread", "graft"}) scene.give(name);
    for (int offer = 0; offer < 30; ++offer) {
        scene.fight().drops = {middle};
        scene.step();
        scene.press({.take = 0});
    }
    EXPECT_EQ(scene.events<Upgraded>().size(), 5 + 30);
}

TEST(Salvage, AnOfferOrAHeldUpgradeGivesTenOfHerOwnHealth) {
    Scene scene;
    scene.give("ward", 2);
    scene.wear(Kind::goblin);
    scene.witch().health = 75;
    scene.state().offer = {upgrade_called("leech")};
    scene.press({.salvage_offer = true});
    EXPECT_EQ(scene.witch().health, 85);
    scene.press({.salvage_held = 0});
    EXPECT_EQ(scene.witch().health, 95);
    EXPECT_EQ(scene.view().build, Build{{upgrade_called("ward")}});
    scene.press({.salvage_held = 0});
    EXPECT_EQ(scene.witch().health, 100);
    EXPECT_TRUE(scene.view().build.empty());
}

TEST(Salvage, WhatSheDoesntHaveGivesNothing) {
    Scene scene;
    scene.witch().health = 50;
    for (const int slot : {-1, 0, 7}) {
        scene.press({.take = slot, .salvage_offer = true, .salvage_held = slot});
    }
    EXPECT_LT(scene.witch().health, 50);
    EXPECT_TRUE(scene.view().build.empty());
}

TEST(Upgrades, EmbalmingSlowsDecayAndStacks) {
    Scene scene;
    scene.give("embalming", 2);
    scene.wear(Kind::guard);
    scene.run(10s);
    EXPECT_NEAR(scene.her().health, 150 - 30 * 0.78 * 0.78, 0.02);
}

TEST(Upgrades, LeechMendsHerHost) {
    const auto health_after = [](int stacks) {
        Scene scene;
        scene.give("leech", stacks);
        thrust(scene, 0.9F);
        return scene.her().health;
    };
    EXPECT_NEAR(health_after(2) - health_after(0), 24 * 0.1, 0.01);
}

TEST(Upgrades, VigourEnlargesBothPoolsButNotAHostThatSheHasLeft) {
    Scene scene;
    scene.give("vigour");
    EXPECT_FLOAT_EQ(scene.witch().health, 120);
    const Tag guard = scene.add_dummy(Kind::guard, east, 0.5F);
    scene.possess(guard);
    EXPECT_NEAR(scene.her().health, 90, 0.1);
    scene.press({.leave = true});
    EXPECT_NEAR(scene[guard].health, 75, 0.1);
}

TEST(Upgrades, GlassHeartTradesHealthForDamage) {
    Scene scene;
    scene.give("glass_heart");
    EXPECT_FLOAT_EQ(thrust(scene), 36);
    EXPECT_FLOAT_EQ(scene.witch().most, 70);
    EXPECT_FLOAT_EQ(scene.her().most, 105);
}

TEST(Upgrades, WardTakesTheFirstBlowsInEachHost) {
    Scene scene;
    scene.give("ward");
    scene.possess(scene.add_dummy(Kind::guard, east));
    scene.hurt_her(15);
    EXPECT_TRUE(scene.events<Hit>().at(0).blocked);
    EXPECT_EQ(scene.view().clock.shield, 5);
    scene.hurt_her(15);
    EXPECT_NEAR(scene.her().health, 140, 0.2);
}

TEST(Upgrades, FrenzyLastsAWhileAfterEntering) {
    Scene scene;
    scene.give("frenzy");
    EXPECT_NEAR(thrust(scene), 24 * 1.6, 0.01);
    scene.run(5s);
    EXPECT_FLOAT_EQ(thrust(scene), 24);
}

TEST(Upgrades, PartingGiftBlowsUpAHostThatSheLeavesInTime) {
    const auto blast = [](bool in_time) {
        Scene scene;
        scene.give("parting_gift");
        scene.wear(Kind::guard);
        const Tag near = scene.add_dummy(Kind::ogre, east * 3.0F);
        const Tag far = scene.add_dummy(Kind::ogre, south * 5.0F);
        if (in_time) scene.press({.leave = true});
        if (!in_time) scene.hurt_her(150);
        scene.run(1s);
        EXPECT_EQ(scene.fight().enemies.size(), 2);
        EXPECT_EQ(scene.lost_by(far), 0);
        return scene.lost_by(near);
    };
    EXPECT_EQ(blast(true), 40);
    EXPECT_EQ(blast(false), 0);
}

TEST(Upgrades, LongArmReachesFurther) {
    Scene scene;
    scene.give("long_arm");
    scene.possess(scene.add_dummy(Kind::goblin, east * 8.4F));
    EXPECT_TRUE(scene.state().host);
}

TEST(Upgrades, QuickeningRechargesSooner) {
    Scene scene;
    scene.give("quickening");
    scene.possess(scene.add_dummy(Kind::goblin, east));
    EXPECT_NEAR(scene.run_until([&] { return scene.view().possession.charge >= 1; }).count(),
                6 / 1.45, 0.03);
}

TEST(Upgrades, ThriftCheapensAbilities) {
    Scene scene;
    scene.give("thrift");
    scene.wear(Kind::guard);
    scene.press({.special = true});
    EXPECT_NEAR(scene.her().health, 150 - 9, 0.06);
}

TEST(Upgrades, LastGaspWorksOnlyInAFailingHost) {
    Scene scene;
    scene.give("last_gasp");
    EXPECT_FLOAT_EQ(thrust(scene), 24);
    scene.her().health = 30;
    EXPECT_NEAR(thrust(scene), 24 * 0.85 * 1.7, 0.01);
}

TEST(Upgrades, TitheMendsTheWitchForEachKill) {
    Scene scene;
    scene.give("tithe", 2);
    scene.wear(Kind::ogre);
    scene.witch().health = 50;
    scene.add_dummy(Kind::goblin, east * 2.0F, 0.1F);
    scene.press({.basic = true});
    scene.run(1s);
    EXPECT_FLOAT_EQ(scene.witch().health, 50.5F);
}

TEST(Upgrades, QuicksilverHastensFeetAndMoves) {
    const auto pace = [](int stacks) {
        Scene scene;
        scene.give("fleet", stacks);
        scene.wear(Kind::ogre);
        scene.hold({.walk = east});
        scene.run(0.5s);
        const float speed = scene.her().velocity.x;
        scene.press({.basic = true});
        return Vec2(speed, 1 / scene.run_until([&] { return !scene.her().act; }).count());
    };
    EXPECT_THAT(pace(2) / pace(0), is_at({1.21F, 1.21F}, 0.06F));
}

TEST(Upgrades, SpiteDealsABlowBack) {
    Scene scene;
    scene.give("spite");
    const Tag ogre = scene.add_dummy(Kind::ogre, east * 5.0F);
    scene.hurt_her(20, ogre);
    EXPECT_EQ(scene.lost_by(ogre), 30);
}

TEST(Upgrades, DreadStunsThoseNearANewHost) {
    Scene scene;
    scene.give("dread");
    const Tag near = scene.add_dummy(Kind::ogre, east * 8.0F);
    const Tag far = scene.add_dummy(Kind::ogre, -east * 3.0F);
    scene.possess(scene.add_dummy(Kind::goblin, east * 4.0F));
    EXPECT_FALSE(scene.view().find(far)->stunned);
    EXPECT_NEAR(scene.run_until([&] { return !scene.view().find(near)->stunned; }).count(), 1.5,
                0.03);
}

TEST(Upgrades, GraftMendsAHostAsSheEnters) {
    Scene scene;
    scene.give("graft");
    scene.possess(scene.add_dummy(Kind::ogre, east * 2.0F, 0.5F));
    EXPECT_NEAR(scene.her().part(), 0.75, 0.001);
}

TEST(Upgrades, TheyMultiplyIntoBuilds) {
    Scene scene;
    for (const char* name : {"glass_heart", "frenzy", "last_gasp"}) scene.give(name);
    EXPECT_NEAR(thrust(scene, 0.25F), 24 * 0.85 * 1.5 * 1.6 * 1.7, 0.01);
}

} // namespace
} // namespace gloam::possess
