#include "games/possess/support/scene.hpp"
#include "support/matchers.hpp"

#include <set>

namespace gloam::possess {
namespace {

// She can stand there for as long as a test needs.
const Setting harmless{.rules = "levels.prison.damage = 0"};

constexpr float badly_hurt = 0.35F;

TEST(Enemies, TheySurroundHer) {
    Scene scene({.rules = "enemies.rest = 20"});
    for (int i = 0; i < 5; ++i) {
        scene[scene.add(Kind::goblin, {8, i - 2})].mind.rest = ticks(20s);
    }
    scene.run(12s);
    std::vector<float> bearings;
    for (const Body& goblin : scene.fight().enemies) {
        bearings.push_back(angle_of(goblin.at - middle));
        EXPECT_NEAR(scene.distance_to(goblin.tag), 2.7, 0.5);
    }
    std::ranges::sort(bearings);
    bearings.push_back(bearings.front() + full_turn);
    for (std::size_t i = 1; i < bearings.size(); ++i) {
        EXPECT_NEAR(bearings[i] - bearings[i - 1], full_turn / 5, 0.3);
    }
}

TEST(Enemies, TheyTakeTurnsAndAllGetOne) {
    Scene scene(harmless);
    for (int i = 0; i < 8; ++i) scene.add(Kind::guard, heading(static_cast<float>(i)) * 4.0F);
    std::ptrdiff_t most_at_once = 0;
    std::set<Tag> attackers;
    for (int tick = 0; tick < 15 * ticks_a_second; ++tick) {
        scene.step();
        const auto is_attacking = [](const Body& enemy) { return enemy.act.has_value(); };
        most_at_once =
            std::max(most_at_once, std::ranges::count_if(scene.fight().enemies, is_attacking));
    }
    for (const Moved& moved : scene.events<Moved>()) attackers.insert(moved.who.tag);
    EXPECT_EQ(most_at_once, 2);
    EXPECT_EQ(attackers.size(), 8);
}

TEST(Enemies, TheyFindTheirWayOutOfAPocketAndRoundAWall) {
    for (const Kind kind : host_kinds) {
        Scene scene({.walls = {{{3, -4}, {4, 4}}, {{3, -4}, {9, -3}}, {{3, 3}, {9, 4}}}});
        scene.add(kind, east * 5.5F);
        scene.run_until([&] { return scene.damage(true) > 0; }, 25s);
        EXPECT_GT(scene.damage(true), 0) << name_of(kind);
    }
}

TEST(WhenHurt, AGoblinFleesToItsPackAndSwingsWildly) {
    Scene scene(harmless);
    const Tag friend_far_off = scene.add_dummy(Kind::goblin, east * 12.0F);
    const Tag goblin = scene.add(Kind::goblin, east * 3.0F, badly_hurt);
    scene.run(3s);
    EXPECT_GT(scene[goblin].at.x, scene[friend_far_off].at.x - 1);

    float widest = 0;
    for (int swing = 0; swing < 6; ++swing) {
        scene.run_until([&] {
            scene[goblin].at = scene.her().at + east;
            return scene[goblin].is_in(Beat::wind_up);
        });
        widest = std::max(widest, std::abs(turn_between(scene[goblin].facing, pi)));
        scene.run_until([&] { return !scene[goblin].act; });
    }
    EXPECT_GT(widest, 0.3);
}

TEST(WhenHurt, AGuardTurtlesAndMustBeFlanked) {
    const auto damage = [](float part, float facing) {
        Scene scene;
        scene.wear(Kind::guard);
        scene[scene.add_dummy(Kind::guard, east * 2.0F, part)].facing = facing;
        scene.press({.basic = true});
        scene.run(0.4s);
        return scene.damage(false);
    };
    EXPECT_EQ(damage(1, pi), 24);
    EXPECT_FLOAT_EQ(damage(badly_hurt, pi), 24 * 0.2F);
    EXPECT_EQ(damage(badly_hurt, 0), 24);
}

TEST(WhenHurt, AnOgreRagesFasterAndMoreOften) {
    const auto speed_and_attacks = [](float part) {
        Scene scene(harmless);
        const Tag ogre = scene.add(Kind::ogre, east * 15.0F, part);
        scene.run(1s);
        const float speed = glm::length(scene[ogre].velocity);
        scene.run(25s);
        return Vec2(speed, scene.times(Move::club) + scene.times(Move::slam));
    };
    const Vec2 change = speed_and_attacks(badly_hurt) / speed_and_attacks(1);
    EXPECT_GT(change.x, 1.3);
    EXPECT_GT(change.y, 1.5);
}

TEST(WhenHurt, ADryadStopsKeepingAwayAndClosesIn) {
    const auto distance = [](float part) {
        Scene scene(harmless);
        const Tag dryad = scene.add(Kind::dryad, east * 4.0F, part);
        scene.run(8s);
        return scene.distance_to(dryad);
    };
    EXPECT_GT(distance(1), 5);
    EXPECT_LT(distance(badly_hurt), 2.5);
}

TEST(WhenHurt, ASerpentWithdrawsAndThenAmbushes) {
    Scene scene(harmless);
    const Tag serpent = scene.add(Kind::serpent, east * 2.0F, badly_hurt);
    scene.run(3.3s);
    EXPECT_GT(scene.distance_to(serpent), 7);
    EXPECT_TRUE(scene.events<Moved>().empty());
    EXPECT_LT(scene.run_until([&] { return scene.view().her().gripped; }), 2.5s);
}

TEST(WhenHurt, AMageTeleportsMore) {
    const auto teleports = [](float part) {
        Scene scene(harmless);
        scene.add(Kind::mage, east * 5.0F, part);
        scene.run(40s);
        return scene.times(Move::teleport);
    };
    EXPECT_GT(teleports(badly_hurt), 2 * teleports(1));
}

TEST(WhenHurt, AMageBurstsOnDeathAfterAWarning) {
    Scene scene;
    scene.wear(Kind::guard);
    const Tag mage = scene.add_dummy(Kind::mage, east * 2.0F, 0.1F);
    scene.press({.basic = true});
    scene.run_until([&] { return !scene.has(mage); });
    EXPECT_FALSE(scene.view().telegraphs.at(0).hers);
    EXPECT_NEAR(scene.run_until([&] { return scene.damage(true) > 0; }).count(), 0.75, 0.05);
}

class Bosses : public testing::TestWithParam<Level> {
protected:
    Scene scene_{{.rules = "levels = {prison.damage = 0, caverns.damage = 0, ritual.damage = 0}\n"
                           "run.stranded = 20",
                  .level = GetParam(),
                  .role = RoomRole::boss,
                  .is_peopled = true}};
    Tag boss_ = scene_.fight().enemies.at(0).tag;
};

TEST_P(Bosses, ItCantBePossessedOrStunned) {
    scene_.her().at = scene_[boss_].at - east * 3.0F;
    scene_.possess(boss_);
    EXPECT_FALSE(scene_.state().host);
    scene_.wear(Kind::guard);
    scene_.press({.special = true});
    scene_.run_until([&] { return scene_.lost_by(boss_) > 0; }, 1s);
    EXPECT_GT(scene_.lost_by(boss_), 0);
    EXPECT_FALSE(scene_.view().boss()->stunned);
}

TEST_P(Bosses, ItKeepsFreshHostsComingButNotACrowd) {
    for (int round = 0; round < 3; ++round) {
        scene_.fight().enemies.resize(1);
        scene_.fight().arrivals.clear();
        EXPECT_LT(scene_.run_until([&] { return scene_.fight().enemies.size() > 1; }, 15s), 10s);
    }
    scene_.run(60s);
    EXPECT_EQ(scene_.fight().enemies.size(), 1 + 3);
}

TEST_P(Bosses, EachPhaseHasItsOwnPatternAndEveryMoveIsMade) {
    const std::vector<Phase> phases = scene_.rules().kinds[scene_[boss_].kind].phases;
    ASSERT_EQ(phases.size(), 3);
    for (const Phase& phase : phases) {
        scene_[boss_].health = scene_[boss_].most * (phase.below - 0.01F);
        scene_.witch().health = 100;
        scene_.forget();
        scene_.run(45s);
        for (const Move move : phase.pattern) EXPECT_GT(scene_.times(move), 0) << name_of(move);
        EXPECT_EQ(scene_.times(Sign::What::phase), phase.below < 1 ? 1 : 0);
    }
    EXPECT_NE(phases[0].pattern, phases[1].pattern);
    EXPECT_NE(phases[1].pattern, phases[2].pattern);
}

TEST_P(Bosses, ItsDeathEndsItsFlockAndMendsHer) {
    scene_.run(8s);
    ASSERT_GT(scene_.fight().enemies.size(), 1);
    scene_.witch().health = 50;
    scene_[boss_].health = 0;
    scene_.step();
    EXPECT_TRUE(scene_.view().where.doors_open);
    EXPECT_TRUE(scene_.view().hazards.empty());
    EXPECT_NEAR(scene_.witch().health, 50 + scene_.rules().run.boss_mends, 0.02);
}

INSTANTIATE_TEST_SUITE_P(Each, Bosses,
                         testing::Values(Level::prison, Level::caverns, Level::ritual),
                         [](const auto& level) { return std::string(name_of(level.param)); });

} // namespace
} // namespace gloam::possess
