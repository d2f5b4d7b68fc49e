#include "games/curse/bot/trial.hpp"

#include <gtest/gtest.h>

namespace gloam::curse {
namespace {

bool dies_of_a_backstab(Trial& trial, Seconds limit) {
    return trial.play_until([&] { return !trial[bea].is_alive(); }, limit) &&
           trial.events<Death>().at(0).cause->kind == Harm::Kind::backstab;
}

TEST(BotFighting, SneaksUpOnATurnedBackAndStabsIt) {
    Trial trial("hard", 1, {{{16, 16}, east}, {{23, 16}, east}}, {.cursed = ada});
    EXPECT_TRUE(dies_of_a_backstab(trial, 6s));
    EXPECT_LE(trial.heard(bea, Noise::Kind::step).size(), 1);
}

TEST(BotFighting, GoesRoundToTheBackOfSomeoneWhoStandsSideOn) {
    Trial trial("hard", 1, {{{16, 16}, east}, {{23, 16}, north}}, {.cursed = ada});
    EXPECT_TRUE(dies_of_a_backstab(trial, 7s));
}

TEST(BotFighting, UncursedSheLetsMostPeopleBe) {
    const auto times_attacked = [](std::optional<Seat> cursed) {
        return times_in_ten([&](std::uint64_t seed) {
            Trial trial("normal", seed, {{{16, 16}, east}, {{23, 16}, east}}, {.cursed = cursed});
            return trial.play_until([&] { return trial[bea].health < 100; }, 6s);
        });
    };
    EXPECT_EQ(times_attacked(ada), tries);
    EXPECT_LE(times_attacked(std::nullopt), tries / 2);
}

TEST(BotFighting, ADesperateBotFollowsHeartbeatsToSomeoneInHiding) {
    Trial trial("normal", 1, {{{8, 8}, west}, {{36, 23}, north}},
                {.props = {{"oak_bush", {36, 24}}}, .cursed = ada});
    trial.hold(bea, {.gait = Gait::crouch});
    trial.spend_curse(0.7F);
    trial.play(1s);
    ASSERT_EQ(trial[bea].cover, Cover::hidden);
    EXPECT_TRUE(trial.play_until([&] { return !trial[bea].is_alive(); }, 16s));
}

int times_deflected(const std::string& skill) {
    return times_in_ten([&](std::uint64_t seed) {
        Trial trial(skill, seed, {{{20, 16}, east}, {{26, 16}, west}}, {.cursed = bea});
        const auto blows_meet = [&] {
            trial.chase(Gait::run, true);
            return !trial.events<Deflect>().empty() || !trial.events<Hit>().empty();
        };
        trial.play_until(blows_meet, 8s);
        return !trial.events<Deflect>().empty();
    });
}

TEST(BotFighting, DeflectsAChargeMoreOftenTheMoreSkilledSheIs) {
    EXPECT_GE(times_deflected("hard"), most_tries);
    EXPECT_LT(times_deflected("easy"), times_deflected("hard"));
}

TEST(BotFighting, RunsFromAnAttackerWhenSheIsTooTiredToFight) {
    Trial trial("normal", 1, {{{24, 16}, east}, {{26.5, 16}, west}});
    trial[ada].body.stamina = 30;
    trial.press(bea, {.attack = true});
    trial.play(3s);
    EXPECT_GT(trial.apart(), 8);
}

TEST(BotFighting, ShutsADoorOnAPursuer) {
    const Sketch lodge{"HHHHHHHHH", //
                       "H:::::::H", //
                       "H:::::::D", //
                       "H:::::::D", //
                       "H:::::::H", //
                       "HHHHHHHHH"};
    Trial trial("hard", 1, {{{16.5, 17}, west}, {{11.5, 17}, east}},
                {.map = overlaid(field(), {10, 14}, lodge)});
    trial[ada].body.stamina = 30;
    const auto has_shut_it = [&] {
        trial.chase(Gait::walk);
        return !trial.heard(bea, Noise::Kind::door_close).empty();
    };
    ASSERT_TRUE(trial.play_until(has_shut_it, 5s));
    EXPECT_EQ(trial.setup().land.room_at(trial.at(ada)), outdoors);
    EXPECT_NE(trial.setup().land.room_at(trial.at(bea)), outdoors);
}

} // namespace
} // namespace gloam::curse
