#include "games/campus/screen/controls/controls.hpp"
#include "games/campus/screen/hud/prompt.hpp"
#include "games/campus/screen/on_screen.hpp"
#include "support/matchers.hpp"

namespace gloam::campus {
namespace {

const Sketch by_a_locker{{"LE..........X"}};

TEST_F(CampusOnScreen, SelectWithAOrBMovesTheHighlightAndWithDownEquips) {
    VirtualPad pad;
    Rehearsal& scene = show(Rehearsal(by_a_locker));
    pad.set(SDL_CONTROLLER_BUTTON_BACK, true);
    play();
    EXPECT_FALSE(scene.bag().equipped);
    press(pad, SDL_CONTROLLER_BUTTON_B);
    press(pad, SDL_CONTROLLER_BUTTON_B);
    EXPECT_EQ(scene.bag().highlight, Item::donut);
    press(pad, SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(scene.bag().highlight, Item::coin);
    EXPECT_FALSE(scene.her().hidden_in) << "A was not also interact";
    press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    EXPECT_EQ(scene.bag().equipped, Item::coin);
    press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    EXPECT_FALSE(scene.bag().equipped);

    pad.set(SDL_CONTROLLER_BUTTON_BACK, false);
    press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(pad, SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(scene.bag().highlight, Item::coin);
    EXPECT_TRUE(scene.her().hidden_in);
}

TEST_F(CampusOnScreen, SheCreepsOnWhileThePadWorksTheInventory) {
    VirtualPad pad;
    Rehearsal& scene = show(Rehearsal(by_a_locker));
    pad.set(SDL_CONTROLLER_AXIS_LEFTX, 1);
    pad.set(SDL_CONTROLLER_BUTTON_B, true);
    play();
    pad.set(SDL_CONTROLLER_BUTTON_BACK, true);
    play();
    pad.set(SDL_CONTROLLER_BUTTON_B, false);
    play(1s);
    EXPECT_TRUE(scene.her().is_crouched);
    EXPECT_NEAR(scene.her().at.x, 3.5, 0.2);
}

TEST_F(CampusOnScreen, NumbersAndTheWheelWorkTheInventory) {
    Rehearsal& scene = show(Rehearsal(by_a_locker));
    tap({"2"});
    EXPECT_EQ(scene.bag().equipped, Item::coin);
    tap({"2"});
    EXPECT_FALSE(scene.bag().equipped);
    push_wheel(1);
    play();
    EXPECT_EQ(scene.bag().highlight, Item::key);
    push_wheel(-1);
    tap({"Q"});
    EXPECT_EQ(scene.bag().equipped, Item::coin);
}

TEST_F(CampusOnScreen, AnArgumentIsWorkedByKeysAndTheRunnerFollows) {
    Rehearsal staged(Sketch{{"1.........E.X"}});
    staged.be_caught();
    Rehearsal& scene = show(staged);
    tap({"Down", "Return"});
    EXPECT_EQ(scene.as<Arguing>().verdict.value().ploy, Ploy::second);
    tap({"Return", "Up", "Right", "Right", "Return"});
    ASSERT_TRUE(scene.is<Running>());
    tap({"Space"});
    EXPECT_GT(scene.as<Running>().her.height, 0);
    play(1s);
    tap({"S"});
    EXPECT_TRUE(scene.as<Running>().her.is_sliding());
}

TEST_F(CampusOnScreen, TheStorysWordsNameHerOwnControls) {
    bind_control(stage.devices, actions().sneak, 0, control_named("Z"));
    EXPECT_EQ(with_controls(stage.devices, "Hold {sneak}, then {interact}."),
              "Hold [Z], then [E].");
    for (const auto& scene : shipped_campaign().scenes) {
        for (const Line& line : scene.lines) {
            EXPECT_THAT(with_controls(stage.devices, line.text), testing::Not(mentions("{")));
        }
    }
}

TEST(Prompt, SaysWhatTheButtonWillDo) {
    const auto prompt = [](const std::string& row, std::optional<Item> item = {}) {
        Rehearsal scene(Sketch{{row}});
        if (item) scene.bag().counts[*item] = 1;
        scene.bag().equipped = item;
        const View view = scene.view();
        return prompt_for(scene.setup(), view.progress, view.visit,
                          intent_of(scene.setup(), view.progress, view.visit));
    };
    EXPECT_EQ(prompt("E..X"), "");
    EXPECT_EQ(prompt("E+.X"), "Open the door");
    EXPECT_EQ(prompt("EQ.X"), "It needs the square key");
    EXPECT_EQ(prompt("EL.X"), "Hide in the locker");
    EXPECT_EQ(prompt("EL.X", Item::donut), "Put the donut down");
    EXPECT_THAT(prompt("EL.X", Item::coin), mentions("Unequip"));
}

} // namespace
} // namespace gloam::campus
