#include "games/hover/support/scene.hpp"
#include "support/matchers.hpp"

namespace gloam::hover {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using Kind = Deed::Kind;

auto a_hit(Seat by, Seat target, Weapon with) {
    return AllOf(Field(&Hit::by, by), Field(&Hit::target, target), Field(&Hit::with, with));
}

// From one use to the next, with the button pressed in every tick.
float seconds_between(Kind kind, const Input& input, int streak) {
    Scene scene({{{60, 30}}, {{5, 5}}});
    scene[ada].streak = streak;
    scene.hold(ada, input);
    scene.step();
    return seconds(scene.run_until([&] { return scene.times(kind) == 2; }));
}

TEST(Cooldowns, EachStepOfAStreakTakesATenthOffDownToAFloor) {
    constexpr float spikes_are_out = 1.1F;
    for (const auto& [streak, rocket, spikes, dash] : {std::tuple{0, 5.0, 3.0, 3.0},
                                                       {1, 4.5, 2.7, 2.7},
                                                       {2, 4.05, 2.43, 2.43},
                                                       {40, 1, 1, 0.5}}) {
        EXPECT_NEAR(seconds_between(Kind::fired, {.rocket = true}, streak), rocket, 0.01);
        EXPECT_NEAR(seconds_between(Kind::spikes_out, {.spikes = true}, streak) - spikes_are_out,
                    spikes, 0.01);
        EXPECT_NEAR(seconds_between(Kind::dashed, {.dash = Way::left}, streak), dash, 0.01);
    }
}

TEST(Cooldowns, TheyReturnWhenTheStreakEnds) {
    Scene scene({{{60, 30}}, {{5, 5}}});
    scene[ada].streak = 40;
    scene.strike(bea, ada);
    scene.press(ada, {.rocket = true});
    EXPECT_EQ(scene[ada].rocket_cooldown.until - scene.state().time, 5s);
}

TEST(Rocket, ItFliesStraightAt28TilesASecondAndBurstsOnACraft) {
    Scene scene({{{10, 30}}, {{39, 30}}});
    scene.press(ada, {.rocket = true});
    scene.hold(ada, {.push = {0, 1}, .turn = 1});
    EXPECT_NEAR(seconds(scene.run_until([&] { return scene.state().rockets.empty(); })), 1, 0.03);
    EXPECT_THAT(scene.events<Hit>(), ElementsAre(a_hit(ada, bea, Weapon::rocket)));
    EXPECT_EQ(scene.times(Kind::fired), 1);
    EXPECT_EQ(scene.times(Kind::burst), 1);
}

TEST(Rocket, ItBurstsOnAWallAtAnySpeedAndHurtsNobodyBehind) {
    for (const auto* rules : {"", "rocket = {speed = 100, radius = 1}"}) {
        Scene scene({{{10, 30}}, {{21.6F, 30}}}, {.walls = {{{20, 20}, {21, 40}}}, .rules = rules});
        scene.press(ada, {.rocket = true});
        scene.run(1s);
        EXPECT_THAT(scene.events<Deed>(),
                    testing::Contains(
                        AllOf(Field(&Deed::kind, Kind::burst), Field(&Deed::at, is_at({20, 30})))));
        EXPECT_THAT(scene.events<Hit>(), IsEmpty());
    }
}

TEST(Rocket, ItBurstsAtTheEdgeOfTheMap) {
    Scene scene({{{10, 30}, west}, {{50, 30}}});
    scene.press(ada, {.rocket = true});
    scene.run(0.5s);
    EXPECT_EQ(scene.times(Kind::burst), 1);
}

TEST(Rocket, TwoThatMeetBurstEachOther) {
    Scene scene({{{10, 30}}, {{30.2F, 30}, west}});
    scene.hold(bea, {.rocket = true});
    scene.press(ada, {.rocket = true});
    scene.run(2s);
    EXPECT_EQ(scene.times(Kind::burst), 2);
    EXPECT_THAT(scene.events<Hit>(), IsEmpty());
}

TEST(Spikes, TheySlideOutAndInAndOnlyThenCoolDown) {
    Scene scene({{{10, 30}}, {{50, 30}}});
    const auto out = [&] {
        return scene[ada].spikes_out(scene.view(ada).now(), scene.rules().spikes);
    };
    scene.press(ada, {.spikes = true});
    scene.run(0.05s);
    EXPECT_NEAR(out(), 0.5, 0.01);
    scene.run(0.9s);
    EXPECT_EQ(out(), 1);
    EXPECT_EQ(scene.times(Kind::spikes_in), 0);
    scene.run(0.1s);
    EXPECT_NEAR(out(), 0.5, 0.01);
    EXPECT_EQ(scene.times(Kind::spikes_in), 1);
    EXPECT_FALSE(scene[ada].spikes_cooldown.is_on(scene.state().time));
    scene.run(0.05s);
    EXPECT_EQ(scene[ada].spikes_cooldown.until - scene.state().time, 3s);
}

TEST(Spikes, TheyHitThoseWhoTouchThemOnAnySideOnce) {
    Scene scene({{{10, 30}}, {{8.4F, 30}}, {{10, 31.6F}}, {{11.9F, 30}}});
    scene.press(ada, {.spikes = true});
    scene.run(2s);
    EXPECT_THAT(scene.events<Hit>(),
                testing::UnorderedElementsAre(a_hit(ada, bea, Weapon::spikes),
                                              a_hit(ada, cleo, Weapon::spikes)));
}

TEST(Spikes, TheyTurnARocketBackWhichIsThenTheirs) {
    Scene scene({{{10, 30}}, {{25, 30}}});
    scene.hold(bea, {.spikes = true});
    scene.press(ada, {.rocket = true});
    scene.run(1.5s);
    EXPECT_EQ(scene.times(Kind::turned_back), 1);
    EXPECT_THAT(scene.events<Hit>(), ElementsAre(a_hit(bea, ada, Weapon::rocket)));
}

TEST(Spikes, ARocketWedgedBetweenTwoSetsBurstsHarmlessly) {
    Scene scene({{{10, 30}}, {{12.2F, 30}}});
    for (const Seat seat : {ada, bea}) scene.press(seat, {.spikes = true});
    scene.run(0.2s);
    scene.press(ada, {.rocket = true});
    scene.run(0.3s);
    EXPECT_EQ(scene.times(Deed::Kind::turned_back), 0);
    EXPECT_EQ(scene.times(Deed::Kind::burst), 1);
    EXPECT_TRUE(scene.events<Hit>().empty());
}

TEST(Flame, ItIsLaidWhileHeldFromThreeSecondsOfFuelThatRefillsSlowly) {
    Scene scene({{{10, 30}}, {{5, 5}}});
    scene.hold(ada, {.push = {1, 0}, .flame = true});
    scene.step();
    EXPECT_EQ(scene.run_until([&] { return !scene[ada].is_flaming; }), 3s);
    const std::size_t laid = scene.state().flames->size();
    EXPECT_EQ(laid, 45);
    scene.hold(ada, {});
    scene.run(1s);
    EXPECT_EQ(scene.state().flames->size(), laid);
    EXPECT_NEAR(scene[ada].fuel.count(), 0.25, 0.01);
}

// Ada has laid a trail along y = 30, and Bea waits above its middle.
Scene after_a_trail() {
    Scene scene({{{10, 30}}, {{18, 27}, south}});
    scene.hold(ada, {.push = {1, 0}, .flame = true});
    scene.run(2s);
    scene.hold(ada, {});
    return scene;
}

TEST(Flame, ItHitsWhoeverCrossesItForFiveSecondsAndStopsNobody) {
    Scene scene = after_a_trail();
    Scene later = scene;
    scene.hold(bea, {.push = {1, 0}});
    scene.run(1.5s);
    EXPECT_THAT(scene.events<Hit>(), ElementsAre(a_hit(ada, bea, Weapon::flame)));
    EXPECT_GT(scene[bea].motion.at.y, 36);

    EXPECT_EQ(later.run_until([&] { return later.state().flames->empty(); }), 5s);
}

TEST(Weapons, ACraftsOwnNeverHitIt) {
    Scene scene({{{30, 30}}, {{5, 5}}}, {.rules = "rocket.speed = 10"});
    scene.hold(ada, {.push = {-1, 0}, .flame = true, .spikes = true});
    scene.run(2s);
    scene.press(ada, {.rocket = true});
    scene.press(ada, {.dash = Way::ahead});
    scene.hold(ada, {.push = {1, 0}});
    scene.run(2s);
    EXPECT_GT(scene[ada].motion.at.x,
              scene.state().rockets.at(0).at(scene.view(ada).now(), scene.rules().rocket).x);
    EXPECT_THAT(scene.events<Hit>(), IsEmpty());
}

TEST(Dash, ItIsAQuarterOfASecondsBurstInAnyOfFourDirections) {
    for (const auto& [way, angle] : {std::pair{Way::ahead, south},
                                     {Way::right, west},
                                     {Way::back, north},
                                     {Way::left, east}}) {
        Scene scene({{{30, 30}, south}, {{5, 5}}});
        scene.press(ada, {.dash = way});
        scene.run(0.25s - one_tick);
        EXPECT_THAT(scene[ada].motion.at, is_at(Vec2(30, 30) + heading(angle) * 6.5F));
        scene.step();
        EXPECT_NEAR(scene.speed(ada), 14, 0.01);
    }
}

TEST(Dash, ItCrossesFlamesUnharmed) {
    Scene scene = after_a_trail();
    scene.press(bea, {.dash = Way::ahead});
    scene.run(1s);
    EXPECT_GT(scene[bea].motion.at.y, 33);
    EXPECT_THAT(scene.events<Hit>(), IsEmpty());
}

} // namespace
} // namespace gloam::hover
