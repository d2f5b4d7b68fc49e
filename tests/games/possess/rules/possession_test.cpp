#include "games/possess/support/scene.hpp"
#include "support/matchers.hpp"

namespace gloam::possess {
namespace {

TEST(Possession, ItTakesAMomentAndTwoOfHerOwnHealth) {
    Scene scene;
    const Tag guard = scene.add(Kind::guard, east * 5.0F);
    scene.step();
    EXPECT_EQ(scene.view().marked()->pool.health, 150);
    scene.press({.possess = true});
    EXPECT_NEAR(scene.run_until([&] { return scene.state().host; }).count(), 0.4, 0.02);
    EXPECT_EQ(scene.her().tag, guard);
    EXPECT_NEAR(scene.witch().health, 100 - 2 - 0.2, 0.02);
    EXPECT_TRUE(scene.fight().enemies.empty());
}

TEST(Possession, ItNeedsReachAndAClearLineButCrossesChasms) {
    const auto is_marked = [](float distance, const Setting& setting = {}) {
        Scene scene(setting);
        scene.add_dummy(Kind::goblin, east * distance);
        scene.step();
        return scene.view().marked() != nullptr;
    };
    const Rect between{{2, -1}, {3, 1}};
    EXPECT_TRUE(is_marked(6));
    EXPECT_FALSE(is_marked(6.5F));
    EXPECT_FALSE(is_marked(5, {.walls = {between}}));
    EXPECT_TRUE(is_marked(5, {.chasms = {between}}));
}

TEST(Possession, AimIsGenerousAndPicksWhomShePointsAt) {
    Scene scene;
    const Tag near = scene.add_dummy(Kind::goblin, east * 2.0F);
    const Tag far = scene.add_dummy(Kind::ogre, east * 5.5F);
    const auto marked_by = [&](Vec2 aim) {
        scene.press({.aim = aim});
        return scene.view().possession.marked;
    };
    EXPECT_EQ(marked_by(east * 5.0F), far);
    EXPECT_EQ(marked_by(heading(1.1F) * 2.0F), near);
    EXPECT_EQ(marked_by(-east * 5.0F), std::nullopt);
    EXPECT_EQ(marked_by({}), near);
}

TEST(Possession, APressWithNoTargetOrNoHealthCostsNothing) {
    Scene scene;
    scene.press({.possess = true});
    scene.run(1s);
    EXPECT_NEAR(scene.witch().health, 99.5, 0.02);
    scene.witch().health = 1.9F;
    scene.possess(scene.add_dummy(Kind::goblin, east * 2.0F));
    scene.run(1s);
    EXPECT_FALSE(scene.state().host);
    EXPECT_EQ(scene.times(Sign::What::refused), 2);
}

TEST(Possession, SheJumpsStraightFromHostToHost) {
    Scene scene;
    scene.wear(Kind::goblin);
    scene.possess(scene.add_dummy(Kind::mage, east * 4.0F));
    EXPECT_EQ(scene.her().kind, Kind::mage);
    EXPECT_EQ(scene.events<Left>().at(0).way, Left::Way::jumped);
    EXPECT_EQ(scene.witch().health, 98);
}

TEST(Possession, ItRechargesWithTimeAndFasterWithHits) {
    const auto recharge_time = [](bool attacks) {
        Scene scene;
        scene.possess(scene.add_dummy(Kind::dryad, east));
        scene.add_dummy(Kind::ogre, east * 2.0F);
        scene.hold({.basic = attacks});
        const Seconds time = scene.run_until([&] { return scene.view().possession.charge >= 1; });
        return std::pair(time.count(), static_cast<double>(scene.events<Hit>().size()));
    };
    EXPECT_NEAR(recharge_time(false).first, 6, 0.03);
    const auto [time, hits] = recharge_time(true);
    EXPECT_GT(hits, 4);
    EXPECT_NEAR(time, 6 - 0.3 * hits, 0.3);
}

TEST(Possession, ItCantBeCastUntilItHasRecharged) {
    Scene scene;
    const Tag first = scene.add_dummy(Kind::goblin, east * 2.0F);
    scene.possess(first);
    scene.possess(scene.add_dummy(Kind::guard, east * 2.0F));
    scene.run(1s);
    EXPECT_EQ(scene.her().tag, first);
}

TEST(Possession, NoBlowSpoilsACast) {
    Scene scene;
    scene.add(Kind::guard, east * 2.0F);
    const Tag goblin = scene.add_dummy(Kind::goblin, south * 3.0F);
    scene.run_until([&] {
        const auto telegraphs = scene.view().telegraphs;
        return !telegraphs.empty() && telegraphs[0].left < 0.1s;
    });
    scene.possess(goblin);
    EXPECT_EQ(scene.her().tag, goblin);
    EXPECT_EQ(scene.damage(true), 0);
}

TEST(Leaving, AHostComesToWithWhatIsLeftAndCantBeTakenTwice) {
    Scene scene;
    scene.wear(Kind::guard, 0.7F);
    const Tag guard = scene.her().tag;
    scene.press({.leave = true});
    EXPECT_TRUE(scene.view().find(guard)->slumped);
    EXPECT_NEAR(scene.run_until([&] { return scene[guard].act; }).count(), 1.8, 0.05);
    EXPECT_EQ(scene.times(Sign::What::came_to), 1);
    EXPECT_FLOAT_EQ(scene[guard].health, 105);
    scene.possess(guard);
    EXPECT_FALSE(scene.state().host);
    scene.run(2s);
    EXPECT_GT(scene.damage(true), 0);
}

TEST(Leaving, AFailingHostCollapses) {
    Scene scene;
    scene.wear(Kind::guard, 0.3F);
    scene.press({.leave = true});
    EXPECT_TRUE(scene.fight().enemies.empty());
    EXPECT_TRUE(scene.events<Died>().at(0).collapsed);
}

TEST(Leaving, AHostThatDiesOverAChasmSetsHerDownOnTheFloor) {
    Scene scene({.chasms = {{{1, -4}, {5, 4}}}});
    scene.wear(Kind::ogre, 0.109F);
    scene.press({.aim = east * 6.5F, .special = true});
    scene.run_until([&] { return !scene.state().host; });
    EXPECT_NEAR(scene.events<Left>().at(0).host.at.x, middle.x + 3, 1);
    EXPECT_TRUE(scene.setup().rooms.begin()->obstacles.has_room(scene.her().at, 0.3F, no_gates));
}

TEST(Witch, HerShoveDoesLittleButMakesRoom) {
    Scene scene;
    const Tag goblin = scene.add_dummy(Kind::goblin, east);
    scene.press({.basic = true});
    scene.run(1s);
    EXPECT_EQ(scene.lost_by(goblin), 4);
    EXPECT_GT(scene.distance_to(goblin), 3);
}

TEST(Witch, HerBlinkIsShortAndStopsAtWalls) {
    Scene open;
    open.press({.walk = south, .aim = east * 9.0F, .special = true});
    open.run(0.5s);
    EXPECT_THAT(open.her().at, is_at(middle + south * 3.0F, 0.2F));

    Scene walled({.walls = {{{1.5F, -5}, {2, 5}}}});
    walled.press({.aim = east * 9.0F, .special = true});
    walled.run(0.5s);
    EXPECT_NEAR(walled.her().at.x, middle.x + 1, 0.2);
}

} // namespace
} // namespace gloam::possess
