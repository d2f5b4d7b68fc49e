// Short versions of what `gloam simulate hover --matches 100` measures.

#include "games/hover/game.hpp"
#include "games/hover/support/scene.hpp"
#include "match/erase.hpp"
#include "support/matchers.hpp"

namespace gloam::hover {
namespace {

Simulation minute_rounds(const std::string& arena, const std::vector<std::string>& skills) {
    return simulation_of<Hover>(
        {.map = arena, .bots = 6, .skills = skills, .picks = {{"round_time", "1 minute"}}});
}

class EachArena : public testing::TestWithParam<std::string> {};

TEST_P(EachArena, BotsUseEveryAbilityDriveFastAndAreNeverStuck) {
    const Simulation simulation = minute_rounds(GetParam(), {"normal"});
    Tally sum;
    for (const std::uint64_t seed : {1, 2}) {
        const MatchReport round = simulation.play(seed, false);
        ASSERT_EQ(round.length, 1min);
        EXPECT_LE(round.tally.at("stuck"), 3);
        for (const auto& [name, count] : round.tally) sum[name] += count;
    }
    EXPECT_GT(sum["hits"], 40);
    for (const std::string weapon : {"rocket", "spikes", "flame"}) {
        EXPECT_GE(sum[weapon], sum["hits"] / 10) << weapon;
    }
    EXPECT_GT(sum["dashed"], 10);
    EXPECT_GT(sum["fast"], sum["driven"] / 2);
    EXPECT_LT(sum["flipped"], sum["hits"] / 10);
}

INSTANTIATE_TEST_SUITE_P(Balance, EachArena, testing::Values("rooftop", "harbour", "plaza"));

TEST(Balance, ThreeHardBotsBeatThreeEasyOnes) {
    const Simulation simulation = minute_rounds("rooftop", {"easy", "hard"});
    int won = 0;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        won += int{simulation.play(seed, false).outcome.winners.front() % 2 == 1};
    }
    EXPECT_GE(won, 4);
}

TEST(Balance, ASeedAlwaysGivesTheSameRound) {
    const Simulation simulation = minute_rounds("rooftop", {"easy", "normal", "hard"});
    const std::vector<int> scores = simulation.play(3, false).outcome.scores;
    EXPECT_NE(simulation.play(4, false).outcome.scores, scores);
    EXPECT_EQ(simulation.play(3, false).outcome.scores, scores);
}

TEST(Balance, TheReportCountsACraftThatStaysPutAsStuck) {
    Scene scene({{{10, 30}}, {{10, 40}}});
    Auditor auditor(scene.setup());
    scene.hold(ada, {.push = {1, 0}});
    while (!scene.state().outcome) {
        if (scene.state().time == 5s) {
            for (const Seat seat : {ada, bea}) scene.hold(seat, {.leave = true});
        }
        scene.step();
        auditor.watch(scene.state(), {}, {});
    }
    EXPECT_NEAR(auditor.tally().at("stuck"), 5, 0.05);
    EXPECT_NEAR(auditor.tally().at("fast"), 4.5, 0.1);
    EXPECT_EQ(auditor.tally().at("sliding"), 0);
}

} // namespace
} // namespace gloam::hover
