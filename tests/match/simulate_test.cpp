#include "match/simulate.hpp"

#include "match/erase.hpp"
#include "match/race.hpp"
#include "support/matchers.hpp"

#include <nlohmann/json.hpp>

namespace gloam {
namespace {

std::vector<std::string> lines_of(const Batch& batch, const MatchOptions& options = {}) {
    std::vector<std::string> lines;
    simulate(erased<Race>().simulation(options), batch,
             [&](const MatchReport& report) { lines.push_back(json_line("race", report)); });
    return lines;
}

TEST(Simulate, MatchesComeInSeedOrderAndAlikeOnAnyNumberOfThreads) {
    const auto alone = lines_of({.first_seed = 40, .matches = 300, .with_events = true});
    ASSERT_EQ(alone.size(), 300);
    for (std::size_t i = 0; i < alone.size(); ++i) {
        EXPECT_EQ(nlohmann::json::parse(alone[i])["seed"], 40 + i);
    }
    for (const std::size_t threads : {2, 3, 16}) {
        EXPECT_EQ(lines_of({40, 300, true, threads}), alone) << threads;
    }
}

TEST(Simulate, AMatchIsTheSameAloneAsInABatchAndUnlikeItsNeighbour) {
    const auto batch = lines_of({.first_seed = 3, .matches = 20});
    EXPECT_EQ(lines_of({.first_seed = 5}).at(0), batch.at(2));
    const auto seconds_in = [](const std::string& line) {
        return nlohmann::json::parse(line)["seconds"].get<double>();
    };
    EXPECT_THAT(
        batch, testing::Contains(testing::ResultOf(seconds_in, testing::Ne(seconds_in(batch[0])))));
}

TEST(Simulate, AFailureInOneMatchReachesTheCallerAfterThoseBeforeIt) {
    const Simulation failing{2, {}, [](std::uint64_t seed, bool /*with_events*/) {
                                 if (seed == 5) throw Error("match {} broke", seed);
                                 return MatchReport{seed};
                             }};
    int taken = 0;
    const auto take = [&](const MatchReport& /*report*/) { ++taken; };
    EXPECT_EQ(refusal_of([&] { simulate(failing, {0, 50, false, 4}, take); }), "match 5 broke");
    EXPECT_EQ(taken, 5);
}

TEST(JsonLine, ItGivesGameSeedSecondsOutcomeAndWinners) {
    const MatchReport draw{7, Ticks{91}, {Result::draw, {Seat(0), Seat(2)}}};
    EXPECT_EQ(json_line("race", draw),
              R"({"game":"race","seed":7,"seconds":1.517,"outcome":"draw","winners":[0,2]})");
}

TEST(JsonLine, TheLargestSeedIsKeptExactly) {
    EXPECT_THAT(lines_of({.first_seed = UINT64_MAX}).at(0),
                mentions(R"("seed":18446744073709551615,)"));
}

TEST(JsonLine, AMatchCutOffAtTheLimitIsUnfinished) {
    EXPECT_THAT(lines_of({}, {.skills = {"asleep"}}).at(0),
                mentions(R"("seconds":2.0,"outcome":"unfinished","winners":[]})"));
}

TEST(JsonLine, EventsComeOnlyWhenAskedForEachWithItsTime) {
    const MatchOptions one_awake{.skills = {"asleep", "normal"}};
    const auto match = nlohmann::json::parse(lines_of({.with_events = true}, one_awake).at(0));
    const nlohmann::json finish{{"t", match["seconds"]}, {"type", "finish"}, {"player", 1}};
    EXPECT_EQ(match["events"], nlohmann::json::array({finish}));
    EXPECT_FALSE(nlohmann::json::parse(lines_of({}, one_awake).at(0)).contains("events"));
}

TEST(Balance, ItSumsUpLengthsWinsAndAGamesOwnMeasures) {
    using enum Measure::Kind;
    using std::chrono::minutes;
    BalanceReport report({{"Falls", each_match, "falls"},
                          {"Most falls", greatest, "falls"},
                          {"Falls that hurt", share, "hurt", "falls"}},
                         {"easy", "hard"});
    report.add({0, minutes(1), {Result::won, {Seat(1)}}, {{"falls", 6}, {"hurt", 2}}});
    report.add({1, minutes(9), {Result::won, {Seat(1)}}, {{"falls", 2}}});
    report.add({2, minutes(2), {Result::won, {Seat(0)}}});
    report.add({3, minutes(3), {Result::draw, {Seat(0), Seat(1)}}});
    EXPECT_EQ(report.text(), "Matches                             4, of 2 bots\n"
                             "  won                               75.0% (3 of 4)\n"
                             "  draw                              25.0% (1 of 4)\n"
                             "Median length                       2:30 (from 1:00 to 9:00)\n"
                             "Won by easy bots                    25.0% (1 of 4)\n"
                             "Won by hard bots                    50.0% (2 of 4)\n"
                             "Falls                               2.0 a match (8 in all)\n"
                             "Most falls                          6.0\n"
                             "Falls that hurt                     25.0% (2 of 8)\n");
}

TEST(BalanceReport, AMedianIsOfTheMatchesThatCountedTheThing) {
    using enum Measure::Kind;
    BalanceReport report({{"Laps", median, "laps"}, {"Falls", median, "falls"}}, {"easy"});
    for (const double laps : {9, 1, 2, 5}) report.add({.tally = {{"laps", laps}}});
    report.add({});
    EXPECT_THAT(report.text(), testing::EndsWith("median 3.5 (from 1.0 to 9.0)\n"
                                                 "Falls                               none\n"));
}

} // namespace
} // namespace gloam
