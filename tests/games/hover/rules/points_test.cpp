#include "games/hover/support/scene.hpp"
#include "support/matchers.hpp"

namespace gloam::hover {
namespace {

using testing::ElementsAre;

Scene three_apart() { return Scene({{{20, 20}}, {{20, 30}}, {{20, 40}}}); }

Hit last_hit(const Scene& scene) { return scene.events<Hit>().at(scene.events<Hit>().size() - 1); }

TEST(Points, FirstBloodEarns150MoreAndABoostOnlyOnce) {
    Scene scene = three_apart();
    scene.strike(ada, bea);
    scene.strike(cleo, bea);
    EXPECT_EQ(scene[ada].points, 250);
    EXPECT_EQ(scene[ada].record.boosts, 1);
    EXPECT_EQ(scene[cleo].points, 100);
    EXPECT_EQ(scene[cleo].record.boosts, 0);
}

TEST(Points, AHitEarnsMoreForBothStreaksAsTheyStoodBeforeIt) {
    Scene scene = three_apart();
    scene.state().blood_is_drawn = true;
    scene[ada].streak = 2;
    scene[bea].streak = 3;
    scene.strike(ada, bea);
    EXPECT_EQ(scene[ada].points, 100 + 2 * 10 + 3 * 30);
    EXPECT_EQ(scene[ada].streak, 3);
}

TEST(Points, BotsAreWorthAndEarnTheSame) {
    Scene scene({{{20, 20}}, {.at = {20, 30}, .is_bot = true}, {{20, 40}}});
    scene.state().blood_is_drawn = true;
    scene.strike(ada, bea);
    scene.strike(bea, cleo);
    EXPECT_EQ(scene[ada].points, 100);
    EXPECT_EQ(scene[bea].points, 100);
}

TEST(Points, TheVictimLosesMoreForItsStreakWhichEnds) {
    Scene scene = three_apart();
    scene[bea].points = 500;
    scene[bea].streak = 3;
    scene.strike(ada, bea);
    EXPECT_EQ(scene[bea].points, 500 - 40 - 3 * 30);
    EXPECT_EQ(scene[bea].streak, 0);
}

TEST(Points, NobodyGoesBelowZeroAndTheEventTellsWhatWasReallyLost) {
    Scene scene = three_apart();
    scene[bea].points = 25;
    scene.strike(ada, bea);
    EXPECT_EQ(scene[bea].points, 0);
    EXPECT_EQ(last_hit(scene).lost, 25);
}

TEST(Boost, HittingAnyWhoHasTheMostPointsGivesOne) {
    Scene scene = three_apart();
    scene.state().blood_is_drawn = true;
    scene[bea].points = scene[cleo].points = 900;
    scene.strike(ada, bea);
    EXPECT_TRUE(last_hit(scene).boosted);
    scene.strike(ada, bea);
    EXPECT_FALSE(last_hit(scene).boosted) << "she no longer leads";
}

TEST(Boost, ItIsAThirdFasterForTwentySeconds) {
    Scene scene({{{5, 20}}, {{5, 30}}}, {.size = {600, 40}});
    scene.strike(ada, bea);
    scene.hold(ada, {.push = {1, 0}});
    scene.run(19.9s);
    EXPECT_NEAR(scene.speed(ada), 14 * 1.35, 0.1);
    EXPECT_EQ(scene.run_until([&] { return !scene[ada].boost.is_on(scene.state().time); }),
              ticks(0.1s));
    scene.run(4s);
    EXPECT_NEAR(scene.speed(ada), 14, 0.1);
}

// A rocket that lands on her without ending her immunity first.
bool is_hit_now(Scene scene, Seat target) {
    scene.forget();
    scene.state().rockets.push_back({cleo, scene[target].motion.at, east, scene.state().time});
    scene.step();
    return !scene.events<Hit>().empty();
}

TEST(Immunity, ItLastsTwoSeconds) {
    Scene scene = three_apart();
    scene.strike(ada, bea);
    scene.run(1.95s);
    EXPECT_FALSE(is_hit_now(scene, bea));
    scene.run(0.05s);
    EXPECT_TRUE(is_hit_now(scene, bea));
}

TEST(Immunity, AnAttackEndsItAndADashDoesNot) {
    const auto is_immune_after = [](const Input& input) {
        Scene scene = three_apart();
        scene.strike(ada, bea);
        scene.press(bea, input);
        return scene[bea].immunity.is_on(scene.state().time);
    };
    EXPECT_FALSE(is_immune_after({.rocket = true}));
    EXPECT_FALSE(is_immune_after({.spikes = true}));
    EXPECT_FALSE(is_immune_after({.flame = true}));
    EXPECT_TRUE(is_immune_after({.dash = Way::left}));
}

TEST(Immunity, ATrailThatWasAlreadyBeingLaidDoesNotEndIt) {
    Scene scene = three_apart();
    scene.hold(bea, {.flame = true});
    scene.step();
    scene.strike(ada, bea);
    scene.run(1s);
    EXPECT_FALSE(is_hit_now(scene, bea));
}

TEST(Hits, OneCausesNoDeathNoRespawnAndNoLossOfControl) {
    Scene scene = three_apart();
    scene.strike(ada, bea);
    EXPECT_THAT(scene[bea].motion.at, is_at({20, 30}));
    for (const Seat seat : {bea, cleo}) scene.hold(seat, {.push = {1, 0}, .turn = 0.3F});
    scene.run(1s);
    EXPECT_GT(scene.speed(bea), 5);
    EXPECT_THAT(scene[bea].motion.at, is_at(scene[cleo].motion.at - Vec2(0, 10)));
}

std::vector<std::string> titles_won(const Scene& scene, Seat seat) {
    std::vector<std::string> titles;
    for (const Awarded& awarded : scene.events<Awarded>()) {
        if (awarded.player != seat) continue;
        titles.push_back(fmt::format("{} {}", all_awards.at(awarded.award).title, awarded.points));
    }
    return titles;
}

void play_last_tick(Scene& scene) {
    scene.state().time = ticks(scene.rules().round.length) - one_tick;
    scene.step();
}

Scene people_and_bots(int people, int bots) {
    std::vector<Pose> craft;
    craft.reserve(people + bots);
    for (int i = 0; i < people + bots; ++i)
        craft.push_back({Vec2(10 + 10 * i, 20), east, i >= people});
    return Scene(craft);
}

TEST(Awards, EachGoesToAllWhoHaveTheMostAndToNobodyForNone) {
    Scene scene = people_and_bots(2, 2);
    scene[ada].record = {.boosts = 2, .best_streak = 1, .rocket_hits = 3, .hits_on_bots = 1};
    scene[bea].record = {.boosts = 2, .best_streak = 4, .flame_hits = 1, .hits_on_people = 2};
    scene[cleo].record = {.boosts = 1, .rocket_hits = 2, .spike_hits = 1, .hits_taken = 9};
    play_last_tick(scene);
    EXPECT_THAT(titles_won(scene, ada),
                ElementsAre("Gotta Go Fast! 200", "Rocket Man 100", "Luddite 200"));
    EXPECT_THAT(titles_won(scene, bea), ElementsAre("Gotta Go Fast! 200", "Tactical 200",
                                                    "Pyromaniac 100", "Misanthropist 200"));
    EXPECT_THAT(titles_won(scene, cleo), ElementsAre("Porcupine 100", "Consolation 100"));

    Scene idle = people_and_bots(2, 2);
    play_last_tick(idle);
    EXPECT_THAT(idle.events<Awarded>(), testing::IsEmpty());
}

TEST(Awards, LudditeAndMisanthropistNeedTwoPeopleAndTwoBots) {
    const auto are_given = [](int people, int bots) {
        Scene scene = people_and_bots(people, bots);
        scene.strike(ada, bea);
        scene.strike(ada, Seat(people + bots - 1));
        play_last_tick(scene);
        const auto titles = titles_won(scene, ada);
        return std::ranges::count(titles, "Luddite 200") +
               std::ranges::count(titles, "Misanthropist 200");
    };
    EXPECT_EQ(are_given(2, 2), 2);
    EXPECT_EQ(are_given(1, 3), 0);
    EXPECT_EQ(are_given(3, 1), 0);
}

TEST(Round, WhenTheTimerRunsOutAwardsAreAddedAndTheMostPointsWin) {
    Scene scene({{{20, 20}}, {{20, 30}}}, {.rules = "round.length = 60"});
    scene[ada].points = 150;
    scene[bea].points = 100;
    scene[bea].record.hits_taken = 1;
    EXPECT_EQ(scene.run_until([&] { return scene.state().outcome.has_value(); }, 90s), 60s);
    EXPECT_EQ(scene.state().outcome, (Outcome{Result::won, {bea}, {150, 200}}));
}

TEST(Round, EqualTotalsShareTheWin) {
    Scene scene = three_apart();
    scene[ada].points = scene[cleo].points = 70;
    play_last_tick(scene);
    EXPECT_EQ(scene.state().outcome, (Outcome{Result::draw, {ada, cleo}, {70, 0, 70}}));
}

TEST(Round, OneWhoLeavesIsOutOfItAndTheLastPersonEndsIt) {
    Scene scene = people_and_bots(2, 1);
    scene.strike(ada, bea);
    scene.press(ada, {.leave = true});
    EXPECT_FALSE(scene.state().outcome);
    EXPECT_FALSE(is_hit_now(scene, ada));
    scene.press(bea, {.leave = true});
    EXPECT_EQ(scene.state().outcome, (Outcome{Result::won, {bea}, {250, 100, 0}}));
}

TEST(Round, ItIsForTwoToEightCraftAndOneToTenMinutes) {
    const std::vector<Person> four(4);
    EXPECT_EQ(prepare({.bots = 0, .people = four}).seats.size(), 4);
    EXPECT_EQ(prepare({.bots = 7, .people = {{}}}).seats.size(), 8);
    EXPECT_THROW(prepare({.bots = 5, .people = four}), UsageError);
    EXPECT_THROW(prepare({.bots = 0, .people = {{}}}), UsageError);
    EXPECT_EQ(load_rules().round.length, 3min);
    EXPECT_EQ(prepare({.picks = {{"round_time", "10 minutes"}}}).rules.round.length, 10min);
    EXPECT_THAT(refusal_of([] { return rules_from("round.length = 59", "r"); }),
                mentions("60 to 600"));
}

} // namespace
} // namespace gloam::hover
