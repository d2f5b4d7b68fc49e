#include "games/possess/support/scene.hpp"
#include "support/matchers.hpp"

namespace gloam::possess {
namespace {

// So that an enemy's blow is worth what hers is, and it uses just the one move.
Setting even_odds(bool is_special) {
    return {.rules = fmt::format("levels.prison.damage = 1\ncombat.mercy = 0\n"
                                 "enemies.special_chance = {}",
                                 is_special ? 1 : 0)};
}

float first_damage(const Scene& scene) { return scene.events<Hit>().at(0).damage; }

TEST(Hosts, TheyHaveTheHealthOfTheRuleBook) {
    const Rules rules = load_rules();
    const auto health = [&](Kind kind) { return rules.kinds[kind].health; };
    std::vector<float> all;
    std::ranges::transform(host_kinds, std::back_inserter(all), health);
    EXPECT_THAT(all, testing::ElementsAre(75, 150, 240, 60, 110, 70));
    const auto speed = [&](Kind kind) { return rules.kinds[kind].speed; };
    EXPECT_EQ(std::ranges::max(host_kinds, {}, speed), Kind::goblin);
    EXPECT_EQ(std::ranges::min(host_kinds, {}, speed), Kind::ogre);
}

TEST(Hosts, EachMoveIsTheSameWornOrFought) {
    for (const Kind kind : host_kinds) {
        for (const bool is_special : {false, true}) {
            Scene fought(even_odds(is_special));
            fought.wear(Kind::ogre);
            fought.add(kind, east * 2.0F);
            fought.run_until([&] { return fought.damage(true) > 0; });

            Scene worn;
            worn.wear(kind);
            worn.add_dummy(Kind::ogre, east * 1.8F);
            worn.hold({.aim = east * 0.2F});
            worn.press({.aim = east * 0.2F, .basic = !is_special, .special = is_special});
            worn.run_until([&] { return worn.damage(false) > 0; });

            const KindRules& rules = worn.rules().kinds[kind];
            const Move move = is_special ? rules.special : rules.basic;
            SCOPED_TRACE(name_of(move));
            EXPECT_EQ(worn.events<Hit>().at(0).with, move);
            EXPECT_EQ(fought.events<Hit>().at(0).with, move);
            EXPECT_EQ(first_damage(worn), first_damage(fought));
        }
    }
}

TEST(Telegraphs, EveryEnemysAttackIsShownForHalfASecondFirst) {
    for (const Kind kind : host_kinds) {
        for (const bool is_special : {false, true}) {
            Scene scene(even_odds(is_special));
            scene.add(kind, east * 2.0F);
            Ticks shown{};
            scene.run_until([&] {
                if (!scene.view().telegraphs.empty()) ++shown;
                return scene.damage(true) > 0;
            });
            EXPECT_GT(scene.damage(true), 0) << name_of(kind) << is_special;
            EXPECT_GE(shown, ticks(0.5s)) << name_of(kind) << is_special;
        }
    }
}

TEST(Telegraphs, ABlowLandsWhereItWasShownAndNowhereElse) {
    for (const Kind kind : {Kind::guard, Kind::ogre, Kind::serpent}) {
        for (const bool is_special : {false, true}) {
            const auto is_hit_at = [&](float beyond_edge) {
                Scene scene(even_odds(is_special));
                const Tag enemy = scene.add(kind, east * 2.0F);
                scene.run_until([&] { return scene[enemy].act; });
                scene.run(0.3s);
                const Area area = scene.view().telegraphs.at(0).area;
                while (area.distance_to(scene.her().at) < 0.3F + beyond_edge) {
                    scene.her().at.y += 0.02F;
                }
                scene.run_until([&] { return scene[enemy].is_in(Beat::recovery); });
                return scene.damage(true) > 0;
            };
            EXPECT_FALSE(is_hit_at(0.15F)) << name_of(kind) << is_special;
            EXPECT_TRUE(is_hit_at(-0.4F)) << name_of(kind) << is_special;
        }
    }
}

TEST(Telegraphs, GroundIsSafeOnceAStandingBlowHasFallen) {
    Scene scene({.rules = "enemies.special_chance = 0\nmoves.club.strike = 1"});
    const Tag ogre = scene.add(Kind::ogre, east * 2.0F);
    scene.run_until([&] { return scene[ogre].act; });
    scene.her().at = middle - east * 5.0F;
    scene.run_until([&] { return scene[ogre].is_in(Beat::strike); });
    scene.run(0.1s);
    scene.her().at = middle;
    scene.run(0.5s);
    EXPECT_TRUE(scene[ogre].is_in(Beat::strike));
    EXPECT_EQ(scene.damage(true), 0);
}

TEST(Goblin, TheComboGoesOnWhileSheAsksAndEndsHard) {
    Scene scene;
    scene.wear(Kind::goblin);
    const Tag ogre = scene.add_dummy(Kind::ogre, east * 1.5F);
    scene.press({.basic = true});
    scene.run(1s);
    EXPECT_EQ(scene.lost_by(ogre), 10);
    scene.forget();
    scene.hold({.basic = true});
    scene.run_until([&] { return scene.events<Hit>().size() == 3; });
    EXPECT_EQ(scene.times(Move::knife), 1);
    EXPECT_FLOAT_EQ(scene.damage(false), 10 + 10 + 18);
}

TEST(Goblin, TheDashCutsThroughALine) {
    Scene scene;
    scene.wear(Kind::goblin);
    for (const float distance : {1.5F, 3.0F}) scene.add_dummy(Kind::guard, east * distance);
    scene.press({.aim = east, .special = true});
    scene.run(1s);
    EXPECT_EQ(scene.damage(false), 2 * 28);
    EXPECT_THAT(scene.her().at, is_at(middle + east * 4.8F, 0.1F));
}

TEST(Guard, TheBashGathersForceBehindItsShield) {
    Scene scene;
    scene.wear(Kind::guard);
    const Tag ogre = scene.add_dummy(Kind::ogre, east * 3.0F);
    scene.hold({.aim = east, .special = true});
    scene.run(1.5s);
    EXPECT_TRUE(scene.view().her().shielding);
    EXPECT_EQ(scene.lost_by(ogre), 0);
    scene.hold({});
    scene.run(0.5s);
    EXPECT_EQ(scene.lost_by(ogre), 60);
    EXPECT_TRUE(scene.view().find(ogre)->stunned);
}

TEST(Ogre, TheSlamCrossesAChasmAndStrikesAllRound) {
    Scene scene({.chasms = {{{1.5F, -4}, {3.5F, 4}}}});
    scene.wear(Kind::ogre);
    for (const float side : {-2.4F, 2.4F}) scene.add_dummy(Kind::guard, {5.2F, side});
    scene.press({.aim = east * 5.2F, .special = true});
    scene.hold({.aim = east * 5.2F});
    scene.run(0.45s);
    EXPECT_GT(scene.view().her().height, 1);
    scene.run(1s);
    EXPECT_EQ(scene.damage(false), 2 * 52);
}

TEST(Dryad, RootsHoldAnEnemyWhereItStands) {
    Scene scene;
    scene.wear(Kind::dryad);
    const Tag ogre = scene.add(Kind::ogre, east * 3.6F);
    scene[ogre].mind.rest = ticks(20s);
    scene.press({.special = true});
    scene.run(1.2s);
    const Vec2 held_at = scene[ogre].at;
    scene.hold({.walk = -east});
    scene.run(1.8s);
    EXPECT_THAT(scene[ogre].at, is_at(held_at, 0.05F));
    scene.run(1.5s);
    EXPECT_LT(scene[ogre].at.x, held_at.x - 1);
}

TEST(Serpent, ItsGripHoldsAndSqueezes) {
    Scene scene;
    scene.wear(Kind::serpent);
    const Tag ogre = scene.add(Kind::ogre, east * 2.0F);
    scene.press({.special = true});
    scene.run(1s);
    EXPECT_TRUE(scene.view().find(ogre)->gripped);
    scene.run(0.4s);
    EXPECT_EQ(scene.lost_by(ogre), 64);
    EXPECT_EQ(scene.damage(true), 0);
}

TEST(Serpent, SheSlipsItsGripByPossessing) {
    Scene scene(even_odds(true));
    scene.wear(Kind::guard);
    const Tag serpent = scene.add(Kind::serpent, east * 2.0F);
    scene.run_until([&] { return scene.view().her().gripped; });
    scene.possess(serpent);
    EXPECT_EQ(scene.her().tag, serpent);
    EXPECT_EQ(scene.damage(true), 16);
}

TEST(Mage, AnyHitSpoilsItsBoltButNotAGuardsThrust) {
    const auto is_spoiled = [](Kind kind) {
        Scene scene(even_odds(false));
        const Tag enemy = scene.add(kind, east * 1.3F);
        scene.run_until([&] { return scene[enemy].act; });
        scene.press({.basic = true});
        scene.run(0.3s);
        EXPECT_EQ(scene.damage(false), 4);
        return !scene[enemy].act;
    };
    EXPECT_TRUE(is_spoiled(Kind::mage));
    EXPECT_FALSE(is_spoiled(Kind::guard));
}

TEST(Mage, ItsTeleportEndsInARingOfShards) {
    Scene scene;
    scene.wear(Kind::mage);
    scene.hold({.aim = south * 5.0F, .special = true});
    scene.run(0.3s);
    EXPECT_THAT(scene.her().at, is_at(middle + south * 5.0F));
    Vec2 sum{};
    for (const MissileSeen& shard : scene.view().missiles) sum += shard.velocity;
    EXPECT_EQ(scene.view().missiles.size(), 12);
    EXPECT_THAT(sum, is_at({}));
}

TEST(Combat, WallsStopBlowsAndShots) {
    for (const Kind kind : {Kind::guard, Kind::dryad}) {
        Scene scene({.walls = {{{1, -2}, {1.3F, 2}}}});
        scene.wear(kind);
        scene.add_dummy(Kind::goblin, east * 2.0F);
        scene.hold({.aim = east, .basic = true});
        scene.run(2s);
        EXPECT_EQ(scene.damage(false), 0);
    }
}

TEST(Combat, AHitHoldsBothStillAndThenThrowsTheLighterFurther) {
    Scene scene;
    scene.wear(Kind::ogre);
    const Tag goblin = scene.add_dummy(Kind::goblin, {1.2F, -1.6F});
    const Tag ogre = scene.add_dummy(Kind::ogre, {1.2F, 1.6F});
    scene.hold({.aim = east});
    scene.press({.aim = east, .basic = true});
    scene.run_until([&] { return scene.damage(false) > 0; });
    scene.run(Ticks(3));
    EXPECT_TRUE(scene.view().her().frozen);
    EXPECT_NEAR(scene.distance_to(goblin), 2, 0.01);
    scene.run(1s);
    EXPECT_NEAR(scene.distance_to(goblin), 2 + 1.5 / 0.8, 0.1);
    EXPECT_NEAR(scene.distance_to(ogre), 2 + 1.5 / 3, 0.1);
}

TEST(Combat, APressALittleEarlyIsKeptButNotOneMuchTooEarly) {
    const auto thrusts = [](Seconds again_after) {
        Scene scene;
        scene.wear(Kind::guard);
        scene.press({.basic = true});
        scene.run(again_after);
        scene.press({.basic = true});
        scene.run(2s);
        return scene.times(Move::lance);
    };
    EXPECT_EQ(thrusts(0.42s), 2);
    EXPECT_EQ(thrusts(0.1s), 1);
}

TEST(Combat, AShotALittleWideIsHelpedHome) {
    const auto damage = [](float error) {
        Scene scene;
        scene.wear(Kind::dryad);
        scene.add_dummy(Kind::goblin, east * 7.0F);
        scene.hold({.aim = heading(error) * 6.0F, .basic = true});
        scene.run(0.7s);
        return scene.damage(false);
    };
    EXPECT_GT(damage(0.3F), 0);
    EXPECT_EQ(damage(0.6F), 0);
}

} // namespace
} // namespace gloam::possess
