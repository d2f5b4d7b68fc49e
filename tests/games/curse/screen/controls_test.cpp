#include "games/curse/screen/controls.hpp"
#include "games/curse/screen/viewer.hpp"

namespace gloam::curse {
namespace {

class Gaits : public OnScreen {
protected:
    Gait gait() {
        viewer.run(0.1s);
        return viewer.scene[ada].body.gait;
    }
    Gait after_tapping(std::string_view key) {
        push_tap(key);
        return gait();
    }
    void toggle(const Action& action) { set_toggling(stage.devices, action, true); }

    void SetUp() override { push_down("D"); }

    Viewer viewer{stage, Scene({{middle}, {{2, 2}}}, wide_field())};
};

TEST_F(Gaits, AsTheyComeTheyLastWhileHeld) {
    EXPECT_EQ(after_tapping("C"), Gait::walk);
    push_down("Left Shift");
    EXPECT_EQ(gait(), Gait::run);
    push_down("C");
    EXPECT_EQ(gait(), Gait::crouch);
}

TEST_F(Gaits, EachIsToggledSeparately) {
    toggle(actions().crouch);
    EXPECT_EQ(after_tapping("Left Shift"), Gait::walk);
    EXPECT_EQ(after_tapping("C"), Gait::crouch);
    EXPECT_EQ(after_tapping("C"), Gait::walk);
    toggle(actions().run);
    EXPECT_EQ(after_tapping("Left Shift"), Gait::run);
    EXPECT_EQ(after_tapping("Left Shift"), Gait::walk);
}

TEST_F(Gaits, RunningEndsAToggledCrouchAndCrouchingAToggledRun) {
    toggle(actions().crouch);
    after_tapping("C");
    push_down("Left Shift");
    EXPECT_EQ(gait(), Gait::run);
    push_up("Left Shift");
    EXPECT_EQ(gait(), Gait::walk);
    toggle(actions().run);
    after_tapping("Left Shift");
    EXPECT_EQ(after_tapping("C"), Gait::crouch);
    EXPECT_EQ(after_tapping("C"), Gait::walk);
}

TEST_F(Gaits, LosingTheFocusReleasesAToggleEvenWhilePaused) {
    toggle(actions().crouch);
    ASSERT_EQ(after_tapping("C"), Gait::crouch);
    push_focus_lost();
    stage.devices.poll();
    EXPECT_EQ(gait(), Gait::walk);
    EXPECT_EQ(after_tapping("C"), Gait::crouch);
}

TEST_F(Gaits, AToggledCrouchLastsWhileSheTypes) {
    toggle(actions().crouch);
    after_tapping("C");
    stage.elapsed = 0.1s;
    viewer.screen().idle(stage);
    EXPECT_EQ(viewer.scene[ada].body.gait, Gait::crouch);
}

TEST_F(OnScreen, TheHudShowsTheControlsThatSheHasChosen) {
    constexpr Rect item_prompt{{500, 590}, {780, 630}};
    constexpr Rect slots{{430, 645}, {850, 670}};
    Viewer viewer(stage, Scene({{middle}, {{2, 2}}}, wide_field()));
    viewer.scene.give(ada, "rock");
    viewer.run(1s);
    const Image usual = viewer.look();
    bind_control(stage.devices, actions().use, 0, control_named("F"));
    const Image with_f = viewer.look();
    EXPECT_GT(changed(usual, with_f, item_prompt), 0.01F);
    EXPECT_EQ(changed(usual, with_f, slots), 0);
    bind_control(stage.devices, actions().slots.at(2), 0, control_named("Space"));
    EXPECT_GT(changed(with_f, viewer.look(), slots), 0);
    push_tap("F");
    viewer.run(0.1s);
    EXPECT_TRUE(viewer.scene.view(ada).self.aiming);
}

TEST_F(OnScreen, TheUsualControlsHaveNoConflicts) {
    ActionTable table = action_table();
    std::ranges::copy(common_actions().rows, std::back_inserter(table.rows));
    for (const NamedAction& row : table.rows) {
        for (const Control control : row.action->usual_binding().controls) {
            EXPECT_THAT(rivals_of(stage.devices, table, *row.action, control), testing::IsEmpty());
            EXPECT_FALSE(is_kept_for_menus(control)) << row.key;
        }
    }
}

} // namespace
} // namespace gloam::curse
