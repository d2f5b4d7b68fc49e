#include "games/curse/bot/trial.hpp"

#include <gtest/gtest.h>

namespace gloam::curse {
namespace {

const Sketch cottage{"HHHHHHH", //
                     "H:::::H", //
                     "H:::::H", //
                     "H:::::H", //
                     "HHHDDHH"};

TEST(BotRoaming, GathersAnItemThatSheSees) {
    Trial trial("normal", 1, {{{20, 16}, east}});
    trial.lay("rock", {26, 18});
    EXPECT_TRUE(trial.play_until([&] { return trial[ada].held() == trial.item("rock"); }, 4s));
}

TEST(BotRoaming, DropsSomethingCommonToMakeRoomForAPotion) {
    Trial trial("normal", 1, {{{20, 16}, east}});
    for (const auto* name : {"trap_rune", "rock", "rock", "slime_egg", "rock", "exploding_egg"}) {
        trial.give(ada, name);
    }
    trial.lay("potion", {25, 16});
    trial.play(4s);
    EXPECT_EQ(std::ranges::count(trial[ada].items, trial.item("potion")), 1);
    EXPECT_EQ(std::ranges::count(trial[ada].items, trial.item("rock")), 2);
}

TEST(BotRoaming, OpensADoorThatIsInHerWay) {
    Trial trial("normal", 1, {{{21.5, 11.5}, north}},
                {.map = overlaid(field(), {20, 10}, cottage)});
    const auto is_outside = [&] { return trial.setup().land.room_at(trial.at(ada)) == outdoors; };
    EXPECT_TRUE(trial.play_until(is_outside, 6s));
    EXPECT_EQ(trial.heard(ada, Noise::Kind::door_open).size(), 1);
}

// Bea paces on loud leaves, behind a wall and behind Ada's back.
TEST(BotRoaming, FollowsAWaveToSomeoneSheCannotSee) {
    const Setting setting{.map = overlaid(field('%'), {22, 13}, Sketch(7, "#")), .cursed = ada};
    const auto finds_her = [&](std::uint64_t seed) {
        Trial trial("normal", seed, {{{26, 16}, east}, {{19, 16}, west}}, setting);
        const auto has_come = [&] {
            const bool going_north = trial.state().time / ticks(0.7s) % 2 == 0;
            trial.hold(bea, {.move = {0, going_north ? -1 : 1}});
            return trial.apart() < 3;
        };
        return trial.play_until(has_come, 6s);
    };
    EXPECT_GE(times_in_ten(finds_her), most_tries);
}

// Bea leaves a trail that bends, and is gone before the bot begins.
TEST(BotRoaming, FollowsFootprintsRoundABend) {
    const auto times_at_the_end = [](char ground) {
        return times_in_ten([&](std::uint64_t seed) {
            const Pose walker{{22, 8}, east, {ClassId(1), {}}};
            Trial trial("normal", seed, {{{2, 30}, west}, walker},
                        {.map = field(ground), .cursed = ada});
            for (const Vec2 way : {Vec2(1, 0), Vec2(0.7, 0.7), Vec2(0, 1)}) {
                trial.hold(bea, {.move = way});
                trial.run(2.5s);
            }
            const Vec2 end = trial.at(bea);
            trial.release(bea);
            trial.place(bea, {1, 31});
            trial.place(ada, {20, 8}, east);
            return trial.play_until([&] { return within(trial.at(ada), end, 1.5); }, 10s);
        });
    };
    EXPECT_GE(times_at_the_end('*'), most_tries);
    EXPECT_LE(times_at_the_end('.'), 1);
}

TEST(BotRoaming, HidesToGetHerBreathBack) {
    Trial trial("normal", 1, {{{20, 16}, east}}, {.props = {{"oak_bush", {24, 12}}}});
    trial[ada].body.stamina = 10;
    ASSERT_TRUE(trial.play_until([&] { return trial[ada].cover == Cover::hidden; }, 5s));
    trial.play(10s);
    EXPECT_EQ(trial[ada].cover, Cover::hidden);
    EXPECT_GT(trial[ada].body.stamina, 40);
}

TEST(BotRoaming, LeavesABlaze) {
    Trial trial("normal", 1, {{{20, 16}, east}, {{12, 16}, east}});
    trial.land_at(bea, "exploding_egg", trial.at(ada));
    trial.play(4s);
    EXPECT_EQ(trial.told<Hit>(ada).size(), 1);
}

TEST(BotRoaming, BreaksOutOfACage) {
    Trial trial("normal", 1, {{{20, 16}, east}, {{12, 16}, east}});
    trial.give(ada, "potion");
    trial.land_at(bea, "trap_rune", trial.at(ada));
    trial.place(bea, {1, 1});
    EXPECT_TRUE(trial.play_until([&] { return trial.state().terrain.cages.empty(); }, 8s));
}

// What an onlooker could tell from watching a witch who is alone.
struct Manner {
    float walking = 0; // the part of the time
    float running = 0;
    float turning = 0; // radians a second
};

Manner manner_of(std::optional<Seat> cursed) {
    Manner manner;
    const Setting setting{.map = field('.', {90, 90}), .cursed = cursed};
    const Seconds watched = 20s;
    const float share = 1.0F / static_cast<float>(tries * ticks(watched).count());
    for (std::uint64_t seed = 0; seed < tries; ++seed) {
        Trial trial("normal", seed, {{{45, 45}, east}, {{1, 1}, west}}, setting);
        trial.play(watched);
        float facing = east;
        for (const Input& input : trial.inputs()) {
            if (input.move != Vec2(0))
                (input.gait == Gait::run ? manner.running : manner.walking) += share;
            manner.turning += std::abs(turn_between(facing, *input.facing)) / tick_seconds * share;
            facing = *input.facing;
        }
    }
    return manner;
}

TEST(BotRoaming, ACursedBotWalksPausesAndLooksAboutAsOthersDoEarlyOn) {
    const Manner innocent = manner_of(std::nullopt);
    const Manner cursed = manner_of(ada);
    EXPECT_GT(innocent.walking, 0.5);
    EXPECT_LT(innocent.walking, 0.9);
    EXPECT_NEAR(cursed.walking, innocent.walking, 0.08);
    EXPECT_NEAR(cursed.turning, innocent.turning, innocent.turning / 5);
    EXPECT_EQ(cursed.running, 0);
}

} // namespace
} // namespace gloam::curse
