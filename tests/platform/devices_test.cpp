#include "drivers/hands.hpp"
#include "platform/devices.hpp"
#include "platform/window.hpp"
#include "support/matchers.hpp"

namespace gloam {
namespace {

class DevicesTest : public testing::Test {
protected:
    [[nodiscard]] bool held(std::string_view name) const {
        return devices.held(control_named(name));
    }
    [[nodiscard]] bool pressed(std::string_view name) const {
        return devices.pressed(control_named(name));
    }

    Window window{Window::Kind::offscreen, {640, 360}};
    Devices devices{window};
};

TEST_F(DevicesTest, ATapShorterThanAFrameCountsForThatFrame) {
    push_tap("E");
    devices.poll();
    EXPECT_TRUE(pressed("E") && held("E"));
    devices.poll();
    EXPECT_FALSE(pressed("E") || held("E"));
}

TEST_F(DevicesTest, AKeyThatRepeatsIsPressedOnce) {
    push_down("W");
    devices.poll();
    push_down("W");
    devices.poll();
    EXPECT_TRUE(held("W"));
    EXPECT_FALSE(pressed("W"));
}

TEST_F(DevicesTest, LosingTheFocusReleasesEverything) {
    push_down("W");
    devices.poll();
    push_focus_lost();
    devices.poll();
    EXPECT_FALSE(held("W"));
    EXPECT_TRUE(devices.was_interrupted());
}

TEST_F(DevicesTest, AStickHasADeadZoneAndReachesFullTilt) {
    VirtualPad pad;
    devices.poll();
    pad.set(SDL_CONTROLLER_AXIS_LEFTX, 0.15F);
    devices.poll();
    EXPECT_EQ(devices.left_stick(), Vec2(0));
    pad.set(SDL_CONTROLLER_AXIS_LEFTX, 0.95F);
    devices.poll();
    EXPECT_THAT(devices.left_stick(), is_at({1, 0}));
    EXPECT_TRUE(pressed("Pad Stick Right"));
}

TEST_F(DevicesTest, TheDeviceTouchedLastIsPreferred) {
    VirtualPad pad;
    devices.poll();
    pad.set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    devices.poll();
    EXPECT_TRUE(pressed("Pad RT") && devices.prefers_pad());
    push_pointer({10, 10});
    devices.poll();
    EXPECT_FALSE(devices.prefers_pad());
}

TEST(Controls, AnUnknownNameIsRefused) {
    EXPECT_THAT(refusal_of([] { return control_named("Pad Z"); }), mentions("Pad Z"));
}

} // namespace
} // namespace gloam
