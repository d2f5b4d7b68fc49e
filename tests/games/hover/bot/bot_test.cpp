#include "games/hover/bot/driver.hpp"
#include "support/matchers.hpp"

namespace gloam::hover {
namespace {

const Setting bare_floor{.rules = no_refill};

// Each trial starts from a copy, since a Scene takes longer to set up than to play.
int rockets_landed(const std::string& skill) {
    Scene staged = under_way({{{60, 30}, east}, {{70, 20}, south}}, bare_floor);
    disarm(staged[ada]);
    staged[ada].rocket_cooldown = {};
    staged[bea].motion.velocity = {0, 10};
    staged.hold(bea, {.push = {0.7F, 0}});
    return successes(30, [&](std::uint64_t seed) {
        Scene scene = staged;
        Driver(scene, skill, seed).until([&] { return scene.times(Deed::Kind::burst) > 0; }, 2s);
        return !scene.events<Hit>().empty();
    });
}

TEST(Bots, LeadACrossingTargetAndAimBetterWithSkill) {
    const int normal = rockets_landed("normal");
    EXPECT_GE(rockets_landed("hard"), 26);
    EXPECT_THAT(normal, testing::AllOf(testing::Ge(8), testing::Le(24)));
    EXPECT_LT(rockets_landed("easy"), normal);
}

TEST(Bots, HoldTheirFireAtAShieldedCraft) {
    Scene scene = under_way({{{60, 30}, east}, {{68, 30}}});
    scene[bea].immunity = Spell::starting(scene.state().time, 2s);
    Driver driver(scene, "hard", 1);
    driver.run(1.4s);
    EXPECT_EQ(scene.times(Deed::Kind::fired), 0);
    EXPECT_TRUE(driver.until([&] { return !scene.events<Hit>().empty(); }, 6s));
}

// The time for which two like bots act alike, though only one is shown `change`.
Seconds time_to_react(const std::string& skill, const auto& change) {
    Scene scene = under_way({{{30, 30}, east}, {{70, 30}}});
    Bot calm(scene.setup(), skill, Random(1));
    Bot startled = calm;
    const Ticks begins = scene.state().time + ticks(0.6s);
    while (scene.state().time < begins + 1s) {
        View view = scene.view(ada);
        const Input input = calm.think(view);
        if (view.time >= begins) change(view, begins);
        if (startled.think(view) != input) break;
        scene.press(ada, input);
    }
    return scene.state().time - begins;
}

TEST(Bots, ANormalOneHasAPersonsReactionTime) {
    const auto moves = [](View& view, Ticks /*since*/) { view.craft[bea].motion.at.y = 10; };
    const auto fires = [](View& view, Ticks since) {
        view.rockets.push_back({bea, {58, 30}, west, since});
    };
    const auto like_a_person = testing::AllOf(testing::Ge(0.25F), testing::Le(0.45F));
    EXPECT_THAT(time_to_react("normal", moves).count(), like_a_person);
    EXPECT_THAT(time_to_react("normal", fires).count(), like_a_person);
    EXPECT_LT(time_to_react("hard", moves), time_to_react("normal", moves));
    EXPECT_GT(time_to_react("easy", moves), time_to_react("normal", moves));
}

// Ada, with only her spikes, charges down a lane at Bea, who fires straight back.
Scene charge(float width) {
    const Rect north_side{{0, 0}, {120, 30 - width / 2}};
    const Rect south_side{{0, 30 + width / 2}, {120, 60}};
    Scene scene = under_way({{{30, 30}, east}, {{62, 30}, west}},
                            {.walls = {north_side, south_side}, .rules = no_refill});
    disarm(scene[ada]);
    scene[ada].spikes_cooldown = {};
    scene[ada].motion.velocity = {14, 0};
    return scene;
}

TEST(Bots, SteerOutOfARocketsWay) {
    Scene staged = charge(20);
    staged.press(bea, {.rocket = true});
    const auto dodges = [&](std::uint64_t seed) {
        Scene scene = staged;
        Driver(scene, "hard", seed).run(1.2s);
        return scene.events<Hit>().empty() && scene.times(Deed::Kind::turned_back) == 0;
    };
    EXPECT_GE(successes(20, dodges), 17);
    staged.hold(ada, {.push = {1, 0}});
    staged.run(1.2s);
    EXPECT_THAT(staged.events<Hit>(), testing::SizeIs(1));
}

TEST(Bots, TurnBackARocketThatTheyCannotDodge) {
    Scene staged = charge(2);
    staged.press(bea, {.rocket = true});
    const auto parries = [&](std::uint64_t seed) {
        Scene scene = staged;
        Driver(scene, "hard", seed).run(1.2s);
        return scene.times(Deed::Kind::turned_back) == 1;
    };
    EXPECT_GE(successes(20, parries), 14);
}

// Lays Bea's flames across the lane, to that many tiles on either side of its middle.
void lay_trail(Scene& scene, int reach) {
    for (int y = 30 - reach; y <= 30 + reach; ++y) {
        scene.state().flames.edit().push_back({bea, Vec2(Cell(42, y)), scene.state().time - 1s});
    }
}

int crossings_unburnt(const Scene& staged) {
    return successes(20, [&](std::uint64_t seed) {
        Scene scene = staged;
        Driver driver(scene, "hard", seed);
        return driver.until([&] { return scene[ada].motion.at.x > 45; }, 4s) &&
               scene.events<Hit>().empty();
    });
}

TEST(Bots, DriveRoundAFlameTrail) {
    Scene scene = charge(20);
    lay_trail(scene, 2);
    EXPECT_GE(crossings_unburnt(scene), 17);
}

TEST(Bots, DashAcrossATrailThatBarsTheWay) {
    Scene scene = charge(4);
    lay_trail(scene, 2);
    EXPECT_EQ(crossings_unburnt(scene), 0);
    scene[ada].dash_cooldown = {};
    EXPECT_GE(crossings_unburnt(scene), 14);
}

// How often, in 30, she sets off for Cleo, who is a little further off than Bea.
int chases_of_cleo(int points, int streak) {
    Scene staged = under_way({{{60, 30}, north}, {{42, 30}}, {{82, 30}}});
    staged[cleo].points = points;
    staged[cleo].streak = streak;
    return successes(30, [&](std::uint64_t seed) {
        Scene scene = staged;
        Driver(scene, "normal", seed).run(1.2s);
        return scene[ada].motion.at.x > 60;
    });
}

TEST(Bots, PreferLeadersAndLongStreaks) {
    EXPECT_LE(chases_of_cleo(0, 0), 12);
    EXPECT_GE(chases_of_cleo(500, 0), 24);
    EXPECT_GE(chases_of_cleo(0, 4), 24);
}

TEST(Bots, FindTheirWayOutOfAPocketAndRoundAWall) {
    const Scene staged =
        under_way({{{28, 24}, east}, {{36, 24}}},
                  {.size = {64, 48},
                   .walls = {{{30, 16}, {31, 32}}, {{22, 16}, {30, 17}}, {{22, 31}, {30, 32}}}});
    const auto arrives = [&](std::uint64_t seed) {
        Scene scene = staged;
        return Driver(scene, "hard", seed).until([&] { return !scene.events<Hit>().empty(); }, 20s);
    };
    EXPECT_EQ(successes(5, arrives), 5);
}

TEST(Bots, GetOutOfACornerInWhichTheyAreRammed) {
    Scene scene = under_way({{{0.6F, 0.6F}, -3 * pi / 4}, {{2, 2}, -3 * pi / 4}});
    scene.hold(bea, {.push = {1, 0}});
    EXPECT_TRUE(Driver(scene, "easy", 1)
                    .until(
                        [&] {
                            return !within(scene[ada].motion.at, {0, 0}, 4);
                        },
                        3s));
}

TEST(Bots, UseTheirShieldToGetAway) {
    Scene scene = under_way({{{60, 30}, east}, {{64, 30}}});
    scene.strike(bea, ada);
    Driver(scene, "hard", 1).run(1.9s);
    EXPECT_TRUE(scene[ada].immunity.is_on(scene.state().time));
    EXPECT_FALSE(within(scene[ada].motion.at, scene[bea].motion.at, 6));
}

TEST(Bots, DriveOnWhenAllOthersHaveLeft) {
    Scene scene = under_way({{{60, 30}}, {{64, 30}}});
    scene.press(bea, {.leave = true});
    Driver(scene, "hard", 1).run(2s);
    EXPECT_FALSE(within(scene[ada].motion.at, {60, 30}, 5));
    EXPECT_EQ(scene.times(Deed::Kind::fired), 0);
}

TEST(Bots, AskForNothingAsAnOnlooker) {
    Scene scene({{{60, 30}}, {{64, 30}}});
    EXPECT_EQ(Bot(scene.setup(), "hard", Random()).think(oversee(scene.state(), {})), Input());
}

TEST(Bots, AnUnknownSkillIsAUsageErrorWithTheMend) {
    const Scene scene = under_way({{{60, 30}}, {{64, 30}}});
    const auto seat = [&] { return Bot(scene.setup(), "hrad", Random()); };
    EXPECT_THROW(seat(), UsageError);
    EXPECT_THAT(refusal_of(seat), mentions("\"hrad\"", "hard"));
}

} // namespace
} // namespace gloam::hover
