#include "games/possess/screen/run_viewer.hpp"

namespace gloam::possess {
namespace {

using PlayersControls = RunOnScreen;

TEST_F(PlayersControls, KeysAndMouseWalkAimAndAct) {
    push_down("D");
    push_pointer({1270, 360});
    push_click({1270, 360}, SDL_BUTTON_RIGHT);
    push_tap("Space");
    play(2 * one_tick);
    const Input first = run.asked.at(0);
    EXPECT_THAT(first.walk, is_at({1, 0}));
    EXPECT_GT(first.aim.x, 5);
    EXPECT_TRUE(first.special && first.possess && !first.basic && !first.leave);
    EXPECT_FALSE(run.asked.at(1).special || run.asked.at(1).possess);
    tap({"Q"});
    EXPECT_TRUE(run.asked.back().leave);
}

TEST_F(PlayersControls, APadWalksAimsAndActs) {
    VirtualPad pad;
    play();
    pad.set(SDL_CONTROLLER_AXIS_LEFTY, -1);
    pad.set(SDL_CONTROLLER_AXIS_RIGHTX, -1);
    pad.set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    pad.set(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
    play();
    EXPECT_THAT(run.asked.back().walk, is_at({0, -1}));
    EXPECT_THAT(run.asked.back().aim, is_at({-6, 0}));
    EXPECT_TRUE(run.asked.back().possess);
    play();
    EXPECT_TRUE(run.asked.back().basic);
    EXPECT_FALSE(run.asked.back().possess);
}

TEST_F(PlayersControls, AButtonThatWentDownInAMenuSpendsNoHealth) {
    push_down("Left Shift");
    stage.devices.poll();
    play(3 * one_tick);
    EXPECT_FALSE(std::ranges::any_of(run.asked, &Input::special));
}

TEST_F(PlayersControls, RunningAheadDoesNotWaitForEverOnAnOffer) {
    run.state.offer = {run.upgrade("ward")};
    screen->run_ahead(stage, Seconds(0.2F));
    EXPECT_EQ(run.state.time, ticks(Seconds(0.2F)));
}

} // namespace
} // namespace gloam::possess
