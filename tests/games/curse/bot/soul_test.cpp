#include "games/curse/bot/trial.hpp"
#include "games/curse/support/soul.hpp"

#include <gtest/gtest.h>

namespace gloam::curse {
namespace {

constexpr Vec2 soul_start{14, 12};

TEST(BotsOnSoulEnergy, LeftAloneSheRestsRatherThanFallBelowDim) {
    for (const char* skill : {"easy", "hard"}) {
        Trial trial(skill, 1, {{soul_start}}, under_soul({}, patient_curse));
        trial[ada].health = 175;
        EXPECT_FALSE(trial.play_until([&] { return trial[ada].health < 150; }, 90s)) << skill;
        EXPECT_GT(trial.heard(ada, Noise::Kind::step).size(), 20) << skill;
    }
}

TEST(BotsOnSoulEnergy, DimSheFetchesAPotionAndDrinksIt) {
    EXPECT_GE(times_in_ten([](std::uint64_t seed) {
                  Trial trial("normal", seed, {{soul_start}}, under_soul());
                  trial[ada].health = 120;
                  trial.lay("potion", soul_start + Vec2(9, 0));
                  return trial.play_until([&] { return trial[ada].health == 300; }, 12s);
              }),
              most_tries);
}

TEST(BotsOnSoulEnergy, SheGuardsAgainstSomeoneWhoComesAtHer) {
    EXPECT_GE(times_in_ten([](std::uint64_t seed) {
                  Trial trial("hard", seed, {{soul_start}, {soul_start + Vec2(6, 0), west}},
                              under_soul());
                  trial.play_until(
                      [&] {
                          trial.chase(Gait::run, true);
                          return !trial.events<Deflect>().empty() || trial[ada].health < 260;
                      },
                      10s);
                  return !trial.events<Deflect>().empty();
              }),
              most_tries);
}

TEST(BotsOnSoulEnergy, SheFollowsUpASneakAttackUntilItKills) {
    EXPECT_GE(times_in_ten([](std::uint64_t seed) {
                  Trial trial("hard", seed, {{soul_start}, {soul_start + Vec2(4, 0)}},
                              under_soul({.cursed = ada}, "curse.bleeding = 0"));
                  return trial.play_until([&] { return !trial[bea].is_alive(); }, 15s) &&
                         trial.events<Hit>().size() == 2;
              }),
              most_tries);
}

TEST(BotsOnSoulEnergy, SheSlipsRoundAGuard) {
    EXPECT_GE(times_in_ten([](std::uint64_t seed) {
                  Trial trial("hard", seed, {{soul_start}, {soul_start + Vec2(5, 0), west}},
                              under_soul({.cursed = ada}));
                  trial.spend_curse(0.5F);
                  trial.hold(bea, {.attack = true});
                  return trial.play_until([&] { return trial[bea].health <= 120; }, 6s) &&
                         trial.events<Deflect>().empty();
              }),
              most_tries);
}

TEST(BotsOnSoulEnergy, FalseFootstepsFoolHer) {
    const auto hunts_nobody = [](float energy) {
        return times_in_ten([&](std::uint64_t seed) {
            Trial trial("hard", seed, {{{24, 16}}, {{47, 31}}},
                        under_soul({.cursed = ada, .seed = seed}, "soul.haunts_every = 1"));
            Trial untroubled("hard", seed, {{{24, 16}}, {{47, 31}}},
                             under_soul({.cursed = ada, .seed = seed}, "soul.haunted = 0"));
            for (Trial* one : {&trial, &untroubled}) {
                (*one)[ada].health = energy;
                one->play(5s);
            }
            return trial.inputs() != untroubled.inputs();
        });
    };
    EXPECT_GE(hunts_nobody(150), most_tries);
    EXPECT_EQ(hunts_nobody(250), 0);
}

} // namespace
} // namespace gloam::curse
