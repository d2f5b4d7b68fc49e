#include "games/hover/support/scene.hpp"
#include "support/matchers.hpp"

namespace gloam::hover {
namespace {

const Pose far_off{{3, 3}};

TEST(Driving, ThrustReaches14TilesASecondAndDragStopsIt) {
    Scene scene({{{10, 30}}, far_off});
    scene.hold(ada, {.push = {1, 0}});
    scene.run(5s);
    EXPECT_NEAR(scene.speed(ada), 14, 0.05);
    scene.hold(ada, {});
    scene.run(0.5s);
    EXPECT_GT(scene.speed(ada), 5);
    scene.run(4s);
    EXPECT_LT(scene.speed(ada), 0.1);
}

TEST(Driving, NoInputMakesItFaster) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    for (const Vec2 push : {Vec2(1, 1), Vec2(1e9, 0), Vec2(nan, 1)}) {
        Scene scene({{{10, 10}}, far_off});
        scene.hold(ada, {.push = push, .turn = nan});
        scene.run(3s);
        EXPECT_THAT(scene.speed(ada), testing::AllOf(testing::Gt(9), testing::Le(14)));
    }
}

TEST(Driving, StrafingMovesItSidewaysWithoutTurning) {
    Scene scene({{{10, 30}}, far_off});
    scene.hold(ada, {.push = {0, 1}});
    scene.run(1s);
    EXPECT_NEAR(scene[ada].motion.at.x, 10, 0.01);
    EXPECT_GT(scene[ada].motion.at.y, 34);
    EXPECT_EQ(scene[ada].motion.facing, east);
}

TEST(Driving, InABendItDriftsAndOnIceMoreSo) {
    const auto drift_on = [](const std::string& surface) {
        Scene scene({{{10, 30}}, far_off}, {.surface = surface});
        scene.hold(ada, {.push = {1, 0}});
        scene.run(2s);
        scene.hold(ada, {.push = {1, 0}, .turn = 1});
        scene.run(0.4s);
        return turn_between(angle_of(scene[ada].motion.velocity), scene[ada].motion.facing);
    };
    EXPECT_GT(drift_on("asphalt"), 0.5);
    EXPECT_GT(drift_on("ice"), drift_on("asphalt") + 0.1);
}

TEST(Walls, ACraftReboundsFromOneAndSlidesAlongIt) {
    Scene scene({{{18, 20}, pi / 4}, far_off}, {.walls = {{{20, 0}, {21, 60}}}});
    scene[ada].motion.velocity = {10, 10};
    scene.run_until([&] { return scene.times(Deed::Kind::hit_wall) > 0; });
    EXPECT_LT(scene[ada].motion.velocity.x, -3);
    EXPECT_GT(scene[ada].motion.velocity.y, 7);
}

TEST(Walls, ABumperThrowsItOffHarder) {
    Scene scene({{{16, 30}}, far_off}, {.props = {{"bumper", {20, 30}}}});
    scene.hold(ada, {.push = {1, 0}});
    scene.run_until([&] { return scene.times(Deed::Kind::hit_bumper) > 0; });
    EXPECT_LT(scene[ada].motion.velocity.x, -14);
}

Input any_input(Random& random) {
    Input input{.push = random.direction(), .turn = random.spread(1), .flame = random.chance(0.5F)};
    input.rocket = input.spikes = random.chance(0.3F);
    if (random.chance(0.5F)) input.dash = static_cast<Way>(random.below(4));
    return input;
}

// Eight craft in a pen of thin walls, at the greatest speeds that rules allow.
Scene crowded_pen() {
    std::vector<Pose> craft;
    craft.reserve(most_seats);
    for (int i = 0; i < 8; ++i) craft.push_back({Vec2(Cell(12 + 2 * (i % 4), 12 + 2 * (i / 4)))});
    return Scene(craft, {.walls = {{{10, 10}, {20, 11}},
                                   {{10, 16}, {20, 17}},
                                   {{10, 10}, {11, 17}},
                                   {{19, 10}, {20, 17}}},
                         .rules = "craft = {top_speed = 50, thrust = 100, bounce = 1, shove = 20}\n"
                                  "dash = {speed = 100, cooldown.first = 0.2}\nboost.speed = 2"});
}

void play_at_random(Scene& scene, Random& random) {
    for (const Craft& craft : scene.state().craft) {
        if (random.chance(0.1F)) scene.hold(craft.seat, any_input(random));
    }
    scene.step();
}

TEST(Walls, NothingTunnelsThroughOneAtAnySpeed) {
    Scene scene = crowded_pen();
    Random random(1);
    const Rect pen{{11, 11}, {19, 16}};
    for (int tick = 0; tick < 3000; ++tick) {
        play_at_random(scene, random);
        const View view = scene.view(ada);
        for (const Craft& craft : view.craft) ASSERT_TRUE(pen.contains(craft.motion.at)) << tick;
        for (const Rocket& rocket : view.rockets) {
            ASSERT_TRUE(pen.grown(0.01F).contains(rocket.at(view.now(), scene.rules().rocket)))
                << tick;
        }
    }
    EXPECT_GT(scene.times(Deed::Kind::hit_wall), 1000);
}

TEST(State, OneCopiedInMidCollisionContinuesIdentically) {
    Scene scene = crowded_pen();
    Random random(2);
    while (scene.times(Deed::Kind::hit_craft) < 50) play_at_random(scene, random);
    Scene copy = scene;
    Random same = random;
    for (int tick = 0; tick < 300; ++tick) play_at_random(scene, random);
    EXPECT_NE(copy.state(), scene.state());
    for (int tick = 0; tick < 300; ++tick) play_at_random(copy, same);
    EXPECT_EQ(copy.state(), scene.state());
}

TEST(Collisions, EvenAGentleOnePushesBothApart) {
    Scene scene({{{10, 30}}, {{11.3F, 30}}});
    scene[ada].motion.velocity = {1, 0};
    scene.run_until([&] { return scene.speed(bea) > 0; });
    EXPECT_GE(scene[bea].motion.velocity.x - scene[ada].motion.velocity.x, 5.99);
}

TEST(Collisions, NobodyCanBePinnedInACorner) {
    Scene scene({{{0.6F, 0.6F}, east}, {{2, 2}, -3 * pi / 4}});
    scene.hold(bea, {.push = {1, 0}});
    scene.run(2s);
    scene.hold(ada, {.push = {1, 0}});
    EXPECT_LT(scene.run_until([&] { return scene[ada].motion.at.x > 4; }), 2s);
}

// Bea rams Ada's side at that speed.
Scene rammed(float speed, const std::string& rules = "") {
    Scene scene({{{30, 30}, north}, {{28.6F, 30}}}, {.rules = rules});
    scene[bea].motion.velocity = {speed, 0};
    scene.run(0.4s);
    return scene;
}

TEST(Lean, ACraftLeansInABendAndComesUpright) {
    Scene scene({{{10, 30}}, far_off});
    scene.hold(ada, {.push = {1, 0}});
    scene.run(2s);
    scene.hold(ada, {.push = {1, 0}, .turn = 1});
    scene.run(0.4s);
    EXPECT_GT(std::abs(scene[ada].motion.lean), 0.05);
    scene.hold(ada, {});
    scene.run(4s);
    EXPECT_LT(std::abs(scene[ada].motion.lean), 0.01);
}

TEST(Lean, OnlyAViolentSideImpactFlipsItUnlessItsWeightIsHigh) {
    EXPECT_EQ(rammed(19).times(Deed::Kind::flipped), 0);
    EXPECT_EQ(rammed(26).times(Deed::Kind::flipped), 1);
    EXPECT_EQ(rammed(14, "lean.centre_of_gravity = 0.7").times(Deed::Kind::flipped), 1);
}

TEST(Lean, InAFlipItStillSteersAndItRightsItselfWithinASecond) {
    Scene scene = rammed(26);
    ASSERT_TRUE(scene[ada].flip.is_on(scene.state().time));
    scene.hold(ada, {.turn = 1});
    scene.run(0.3s);
    EXPECT_GT(turn_between(north, scene[ada].motion.facing), 0.7);
    scene.run(0.3s);
    EXPECT_LT(std::abs(scene[ada].motion.lean), 0.2);
}

} // namespace
} // namespace gloam::hover
