#pragma once

#include "drivers/eyes.hpp"
#include "drivers/hands.hpp"
#include "games/curse/screen/screens.hpp"
#include "games/curse/support/scene.hpp"
#include "support/matchers.hpp"

namespace gloam::curse {

// Ada's screen, over a staged match. She is played by the test's keys, mouse and pad.
class Viewer {
public:
    Viewer(Stage& stage, Scene staged);

    // Plays on, drawing as little as it can.
    void run(Seconds time);

    // The frame as it stands. If GLOAM_FRAMES names a folder, it is also saved there.
    Image look();

    // Where a square of ground is on the screen, with the camera at rest outdoors.
    [[nodiscard]] Rect on_screen(Vec2 centre, float tiles = 1) const;
    void point_at(Vec2 place) const { push_pointer(on_screen(place).centre()); }

    [[nodiscard]] MatchScreen& screen() { return *screen_; }

    Scene scene;

private:
    Stage* stage_;
    std::unique_ptr<MatchScreen> screen_;
};

// All of the screen but the count of who remains.
inline constexpr Rect below_the_count{{0, 70}, screen_size};

// The middle of the usual field, which is larger than the screen.
inline constexpr Vec2 middle{24, 16};

// With no lean, the camera is centred on her whichever way she faces.
inline Setting wide_field(std::vector<Placed> props = {}) {
    return {.props = std::move(props), .rules = "[sight]\nlean = 0\n"};
}

class OnScreen : public testing::Test {
protected:
    // A frame of a match that has been left alone for a moment.
    Image still(std::vector<Pose> witches, const Setting& setting = wide_field()) {
        Viewer viewer(stage, Scene(std::move(witches), setting));
        viewer.run(1s);
        return viewer.look();
    }

    Stage stage{Window::Kind::offscreen};
};

} // namespace gloam::curse
