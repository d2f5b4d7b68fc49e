#pragma once

#include "drivers/eyes.hpp"
#include "drivers/hands.hpp"
#include "games/hover/screen/screens.hpp"
#include "games/hover/support/scene.hpp"

#include <gtest/gtest.h>

namespace gloam::hover {

struct Company {
    std::size_t people = 1; // they have the first seats
    bool is_private = true;
    bool looks_on = false; // the one person has no seat
};

// The match screen over a staged round, which has yet to be counted in.
class Couch {
public:
    Couch(Stage& stage, Scene staged, const Company& company = {});

    // Plays on by frames, drawing nothing, and gives what was heard if the stage can tell.
    Samples run(Seconds time);

    // Starts the round and plays on, in silence.
    void run_ahead(Seconds time);

    // A rocket of one craft's reaches another, and the screen has a moment to show it.
    void strike(Seat by, Seat target);

    // The frame as it stands. If GLOAM_FRAMES names a folder, it is also saved there.
    Image look();

    [[nodiscard]] MatchScreen& screen() { return *screen_; }

    Scene scene;

private:
    Stage* stage_;
    std::unique_ptr<MatchScreen> screen_;
};

// A little wider than the screen shows, and quick to paint.
inline Setting small_lot(std::string rules = {}) {
    return {.size = {56, 24}, .rules = std::move(rules)};
}

// That many craft, well apart, of which all but the `people` are bots.
std::vector<Pose> parked(std::size_t count, std::size_t people = most_seats);

class OnCouch : public testing::Test {
protected:
    // The HUD is the same at any quality, and the arena is far quicker to paint at this one.
    OnCouch() { stage.preferences.display.quality = Quality::low; }

    Stage stage{Window::Kind::offscreen, Audio::loopback()};
};

} // namespace gloam::hover
