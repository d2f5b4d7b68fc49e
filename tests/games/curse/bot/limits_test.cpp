#include "core/error.hpp"
#include "games/curse/bot/trial.hpp"

#include <gmock/gmock.h>

namespace gloam::curse {
namespace {

struct Limits {
    std::string skill;
    Seconds reaction;
    float turning; // degrees a second
};

const std::vector<Limits> limits_by_skill{
    {"easy", 0.45s, 280}, {"normal", 0.3s, 420}, {"hard", 0.2s, 600}};

// Two trials are alike until, in one, Bea swings behind her. They part when she answers it.
TEST(BotLimits, AnswersNothingSoonerThanHerReactionTime) {
    for (const Limits& limits : limits_by_skill) {
        const std::vector<Pose> witches{{{20, 16}, east}, {{16, 16}, west}};
        Trial quiet(limits.skill, 1, witches);
        Trial startled(limits.skill, 1, witches);
        startled.hold(bea, {.attack = true});
        quiet.play(1s);
        startled.play(1s);
        const auto parting = std::ranges::mismatch(quiet.inputs(), startled.inputs()).in1;
        EXPECT_EQ(Ticks(parting - quiet.inputs().begin()), ticks(limits.reaction) + one_tick)
            << limits.skill;
    }
}

TEST(BotLimits, TurnsAsFastAsHerSkillAllowsAndNoFaster) {
    for (const Limits& limits : limits_by_skill) {
        Trial trial(limits.skill, 1, {{{20, 16}, east}, {{16, 16}, west}});
        trial.hold(bea, {.attack = true});
        trial.play(5s);
        float fastest = 0;
        float facing = east;
        for (const Input& input : trial.inputs()) {
            fastest = std::max(fastest, std::abs(turn_between(facing, *input.facing)));
            facing = *input.facing;
        }
        EXPECT_NEAR(fastest / tick_seconds, degrees(limits.turning), 0.01) << limits.skill;
    }
}

TEST(BotLimits, ChangesHerCourseAndAimSmoothly) {
    Trial trial("hard", 1, {{{20, 16}, east}, {{10, 16}, east}});
    trial.give(ada, "rock");
    trial.play_until([&] { return trial.chase(Gait::run), false; }, 10s);
    Input last;
    for (const Input& input : trial.inputs()) {
        ASSERT_LT(glm::distance(input.move, last.move), 0.3);
        ASSERT_LT(std::abs(input.aim - last.aim), 0.3);
        last = input;
    }
    EXPECT_EQ(trial.inputs().at(ticks_a_second / 2).aim, 7);
}

TEST(BotLimits, TheSameSeedGivesTheSameInputs) {
    const auto inputs_from = [](std::uint64_t seed) {
        Trial trial("normal", seed, {{{20, 16}, east}, {{28, 16}, west}});
        trial.play(10s);
        return trial.inputs();
    };
    EXPECT_TRUE(inputs_from(3) == inputs_from(3));
    EXPECT_FALSE(inputs_from(3) == inputs_from(4));
}

TEST(BotLimits, AnUnknownSkillIsRefusedWithASuggestion) {
    const Scene scene({{{20, 16}, east}});
    EXPECT_THAT([&] { Bot(scene.setup(), "hrad", Random()); },
                testing::ThrowsMessage<UsageError>(
                    testing::AllOf(testing::HasSubstr("\"hrad\""), testing::HasSubstr("hard"))));
}

TEST(BotLimits, LiesAMomentWhereSheFellAndThenFollowsTheLiving) {
    Trial trial("normal", 1, {{{20, 16}, east}, {{5, 5}, east}});
    trial.press(ada, {.leave = true});
    trial.play(2.9s);
    EXPECT_EQ(trial[ada].life, Life::fallen);
    trial.play(1s);
    EXPECT_EQ(trial[ada].following, bea);
    trial.play(1s);
    EXPECT_EQ(trial[ada].following, bea);
}

} // namespace
} // namespace gloam::curse
