#include "app/app.hpp"
#include "drivers/eyes.hpp"
#include "drivers/hands.hpp"
#include "platform/audio_measures.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {
namespace {

// A virtual pad exists only within one process, so the whole client runs in this one.
class WithAPad : public testing::Test {
protected:
    void run(int frames = 1) {
        for (int i = 0; i < frames; ++i) {
            app.frame(Seconds{0.1F});
            app.stage.window.present();
        }
    }
    Image look() {
        app.frame({});
        return app.stage.window.read_frame();
    }

    // The window's title afterwards.
    std::string press(SDL_GameControllerButton button) {
        pad->set(button, true);
        run();
        pad->set(button, false);
        run();
        return app.stage.window.title();
    }

    void begin_a_duel() {
        run();
        ASSERT_EQ(press(SDL_CONTROLLER_BUTTON_START), "Gloam: main menu");
        ASSERT_EQ(press(SDL_CONTROLLER_BUTTON_A), "Gloam: Curse, set-up");
        press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        press(SDL_CONTROLLER_BUTTON_DPAD_UP);
        press(SDL_CONTROLLER_BUTTON_DPAD_UP);
        ASSERT_EQ(press(SDL_CONTROLLER_BUTTON_A), "Gloam: Curse, controls");
        ASSERT_EQ(press(SDL_CONTROLLER_BUTTON_A), "Gloam: Curse");
    }

    TemporaryFolder home;
    App app{Window::Kind::offscreen,
            Profile(home.write("profile.toml",
                               "[games.curse.picks]\nbots = \"1\"\nskill = \"easy\"\n")),
            Audio::loopback()};
    std::optional<VirtualPad> pad{std::in_place};
};

TEST_F(WithAPad, ItGoesFromTheStartScreenThroughAMatchAndRoundAgain) {
    ASSERT_NO_FATAL_FAILURE(begin_a_duel());
    EXPECT_EQ(app.profile.picks("curse").at("class"), "seer");

    constexpr Rect end_of_stamina{{275, 70}, {290, 76}};
    const Image rested = look();
    pad->set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    run(8);
    const Image swung = look();
    EXPECT_GT(changed(rested, swung, end_of_stamina), 0.9F);
    EXPECT_GT(measures::peak(app.stage.audio.render(Seconds{0.3F})), 0.02F);

    ASSERT_EQ(press(SDL_CONTROLLER_BUTTON_START), "Gloam: Curse, paused");
    press(SDL_CONTROLLER_BUTTON_DPAD_UP);
    ASSERT_EQ(press(SDL_CONTROLLER_BUTTON_A), "Gloam: Curse");
    ASSERT_EQ(press(SDL_CONTROLLER_BUTTON_A), "Gloam: Curse, results");
    run(12);
    EXPECT_EQ(press(SDL_CONTROLLER_BUTTON_A), "Gloam: Curse") << "the card shows only once";
}

TEST_F(WithAPad, APausedMatchStandsStill) {
    ASSERT_NO_FATAL_FAILURE(begin_a_duel());
    ASSERT_EQ(press(SDL_CONTROLLER_BUTTON_START), "Gloam: Curse, paused");
    const Image paused = look();
    pad->set(SDL_CONTROLLER_AXIS_LEFTX, 1);
    run(10);
    EXPECT_EQ(changed(paused, look(), {{0, 0}, {400, 720}}), 0);
    EXPECT_EQ(press(SDL_CONTROLLER_BUTTON_B), "Gloam: Curse");
}

TEST_F(WithAPad, UnpluggingItPausesAndPluggingItBackCarriesOn) {
    ASSERT_NO_FATAL_FAILURE(begin_a_duel());
    pad.reset();
    run(2);
    EXPECT_EQ(app.stage.window.title(), "Gloam: Curse, paused");
    pad.emplace();
    run();
    EXPECT_EQ(press(SDL_CONTROLLER_BUTTON_A), "Gloam: Curse");
    const Image rested = look();
    pad->set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    run(4);
    EXPECT_GT(changed(rested, look(), {{275, 70}, {290, 76}}), 0.9F) << "her own witch swings";
}

TEST_F(WithAPad, LosingTheFocusPauses) {
    ASSERT_NO_FATAL_FAILURE(begin_a_duel());
    push_focus_lost();
    run();
    EXPECT_EQ(app.stage.window.title(), "Gloam: Curse, paused");
}

TEST_F(WithAPad, BackLeadsOutOfEachMenuAndQuitEndsTheGame) {
    run();
    press(SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(press(SDL_CONTROLLER_BUTTON_A), "Gloam: Curse, set-up");
    EXPECT_EQ(press(SDL_CONTROLLER_BUTTON_B), "Gloam: main menu");
    press(SDL_CONTROLLER_BUTTON_DPAD_UP); // to the tutorial, and round to Quit
    press(SDL_CONTROLLER_BUTTON_DPAD_UP);
    EXPECT_TRUE(app.is_running());
    press(SDL_CONTROLLER_BUTTON_A);
    EXPECT_FALSE(app.is_running());
}

} // namespace
} // namespace gloam
