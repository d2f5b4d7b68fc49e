#include "games/curse/game.hpp"
#include "games/curse/support/soul.hpp"
#include "net/bad_line.hpp"
#include "support/matchers.hpp"

namespace gloam::curse {
namespace {

struct Line : BadLine<Curse, Scene> {
    using BadLine::BadLine;

    [[nodiscard]] Vec2 shown_at() const { return client.view().self.body.at; }
};

TEST(OverABadLine, HerOwnStepAndSwingShowOnTheNextTick) {
    Line line(Scene({{{10, 10}, east}}));
    const Vec2 before = line.shown_at();
    line.tick({.move = {1, 0}});
    EXPECT_NEAR(line.shown_at().x - before.x, 3.2F / 60, 0.002F);
    line.tick({.attack = true});
    EXPECT_TRUE(line.client.view().self.body.is_swinging());
    EXPECT_FALSE(line.scene[ada].body.is_swinging());
}

TEST(OverABadLine, SheIsNeverSeenToJumpAndEndsWhereTheServerHasHer) {
    Line line(Scene({{{10, 10}, east}}, {.props = {{"oak", {14, 10.2F}}}}));
    Random random(1);
    Input input{.move = {1, 0}, .gait = Gait::run};
    for (int i = 1; i <= 600; ++i) {
        const Vec2 before = line.shown_at();
        if (i % 60 == 0) input.move = random.direction();
        line.tick(input);
        ASSERT_LT(glm::distance(line.shown_at(), before), 1.5F * 5.5F / 60) << i;
    }
    line.run(1s);
    EXPECT_THAT(line.shown_at(), is_at(line.scene[ada].body.at));
}

// She swings on the move, and runs until she is spent. With nothing mispredicted, no step that she
// is shown needs any correction.
TEST(OverABadLine, UnderSoulEnergyHerWalkInASwingAndHerLastRunAreForeseen) {
    Scene scene({{{10, 10}, east}}, under_soul());
    scene[ada].health = 30;
    Line line(std::move(scene), 0);
    for (int tick = 0; tick < 150; ++tick) {
        const Vec2 before = line.shown_at();
        line.tick({.move = {1, 0}, .gait = Gait::run, .attack = tick == 0});
        const bool runs = tick == 0 || (tick > 30 && tick < 60);
        ASSERT_NEAR(line.shown_at().x - before.x, (runs ? 5.5F : 3.2F) / 60, 0.012F) << tick;
        ASSERT_EQ(line.client.view().self.guard > no_ticks, tick < 90) << tick;
    }
    line.run(1s);
    EXPECT_THAT(line.shown_at(), is_at(line.scene[ada].body.at));
    EXPECT_EQ(line.client.view().self.health, 25);
}

TEST(OverABadLine, OthersMoveSmoothly) {
    Line line(Scene({{{10, 10}, east}, {{17, 4}}}));
    line.scene.hold(bea, {.move = {0, 1}, .gait = Gait::crouch});
    line.run(1s);
    for (int i = 0; i < 300; ++i) {
        const float before = line.client.view().witches.at(0).at.y;
        line.tick({});
        ASSERT_NEAR(line.client.view().witches.at(0).at.y - before, 1.6F / 60, 0.04F) << i;
    }
}

// Bea turns round just before the blow lands on the server, but after it lands on Ada's screen.
TEST(OverABadLine, ABackstabThatLookedCleanIsOne) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Line line(Scene({{{10, 10}, east}, {{11.4F, 10}, east}}), 0.05F, seed);
        line.tick({.attack = true});
        line.run(0.25s);
        line.scene.hold(bea, {.facing = west});
        line.run(1s);
        EXPECT_EQ(line.scene.events<Hit>().at(0).with.kind, Harm::Kind::backstab) << seed;
    }
}

TEST(OverABadLine, ARunnerWhoLookedInReachIsHit) {
    Line line(Scene({{{10, 10}, east}, {{10.8F, 10}, east}}));
    line.scene.hold(bea, {.move = {1, 0}, .gait = Gait::run});
    while (line.client.view().witches.at(0).at.x < 11.5F) line.tick({});
    ASSERT_GT(line.scene[bea].body.at.x, 12);
    line.tick({.attack = true});
    line.run(1s);
    EXPECT_THAT(line.scene.events<Hit>(), testing::SizeIs(1));
}

TEST(OverABadLine, EventsAndFootprintsArriveExactlyOnceEvenAtHeavyLoss) {
    Line line(Scene({{{10, 10}, east}, {{14, 6}}}, {.map = field('m')}), 0.3F);
    for (const float way : {1.0F, -1.0F, 1.0F}) {
        line.scene.hold(bea, {.move = {0.1F, way}, .gait = Gait::run});
        line.run(1.5s);
    }
    line.scene.release(bea);
    line.run(2s);
    EXPECT_GT(line.shown.size(), 10);
    EXPECT_EQ(line.shown.size(), line.scene.told<Noise>(ada).size());
    EXPECT_EQ(line.client.view().footprints->size(), line.scene.view(ada).footprints->size());

    EXPECT_GT(line.client.view().footprints->size(), 10);
}

TEST(Rewinding, ItGoesBackThreeTenthsOfASecondAtMost) {
    const auto is_hit_after = [](Ticks gone_for) {
        Scene scene({{{10, 10}, east}, {{11, 10}, west}});
        scene.run(1s);
        scene.place(bea, {20, 10});
        scene.run(gone_for);
        scene.press(ada, {.attack = true, .seen = no_ticks});
        scene.run(1s);
        return !scene.events<Hit>().empty();
    };
    EXPECT_TRUE(is_hit_after(Ticks{16}));
    EXPECT_FALSE(is_hit_after(Ticks{18}));
}

TEST(InputQueue, InputsSentFasterMoveNobodyFasterAndLoseNoPress) {
    Scene scene({{{5, 10}, east}});
    InputQueue<Curse> queue;
    bool pressed = false;
    for (int tick = 1; tick <= 60; ++tick) {
        std::vector<Input> ten(10, {.move = {1, 0}});
        ten[3].door = tick == 20;
        queue.take({.count = 10 * tick, .inputs = ten});
        const Input input = queue.next();
        pressed = pressed || input.door;
        scene.press(ada, input);
    }
    EXPECT_THAT(scene[ada].body.at, is_at({8.2F, 10}));
    EXPECT_TRUE(pressed);
}

TEST(Charter, ASetupComesBackWholeAndMayNameNoFile) {
    const auto setup = prepare({.rules = "brisk", .people = {{"Ada", {{"class", "seer"}}}}});
    Tree charter = charter_of(setup);
    const auto copy = setup_from(Reading(charter, "it"));
    EXPECT_EQ(rules_as_toml(copy.rules), rules_as_toml(setup.rules));
    EXPECT_EQ(copy.seats.at(0).look, setup.seats[0].look);
    EXPECT_TRUE(start(copy, 1) == start(setup, 1));

    const std::string map = replaced(setup.land.map_text, "<tileset ", "<tileset source='x.tsx' ");
    std::ranges::find(charter.children, "map", &Tree::key)->value = map;
    EXPECT_THAT(refusal_of([&] { return setup_from(Reading(charter, "it")); }),
                mentions("refers to a file"));
}

} // namespace
} // namespace gloam::curse
