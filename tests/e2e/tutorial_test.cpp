#include "app/app.hpp"
#include "app/screens.hpp"
#include "drivers/eyes.hpp"
#include "drivers/hands.hpp"
#include "drivers/process.hpp"
#include "games/curse/screen/controls.hpp"
#include "games/curse/tutorial/script.hpp"
#include "support/matchers.hpp"

namespace gloam {
namespace {

// The whole client, with a newcomer at its keys.
class Newcomer : public testing::Test {
protected:
    void run(int frames = 1) {
        for (int i = 0; i < frames; ++i) app.frame(Seconds{0.1F});
    }

    // If GLOAM_FRAMES names a folder, the frame is also saved there.
    Image look(const std::string& name) {
        app.frame({});
        Image frame = app.stage.window.read_frame();
        if (const char* const folder = std::getenv("GLOAM_FRAMES"))
            save_png(frame, Path(folder) / ("tutorial-" + name + ".png"));
        return frame;
    }

    // The window's title afterwards.
    std::string tap(std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys) {
            push_tap(key);
            run();
        }
        run();
        return app.stage.window.title();
    }

    void begin() {
        run();
        ASSERT_EQ(tap({"Return"}), "Gloam: main menu");
        menu = look("menu");
        ASSERT_EQ(tap({"Up", "Return"}), "Gloam: Curse, tutorial");
    }

    static constexpr Rect invitation{{440, 160}, {620, 220}};
    static constexpr Rect lesson_words{{344, 640}, {994, 690}};
    static constexpr Rect lesson_controls{{700, 608}, {994, 636}};

    TemporaryFolder home;
    const Path profile = home.path() / "profile.toml";
    App app{Window::Kind::offscreen, Profile(profile)};
    Image menu;
};

TEST_F(Newcomer, GoesFromTheMenuThroughTheTutorialAndIsNotInvitedAgain) {
    ASSERT_NO_FATAL_FAILURE(begin());
    run(4);
    const Image welcome = look("welcome");
    push_down("D");
    run(8);
    push_down("S");
    run(6);
    push_up("S");
    run(36);
    push_up("D");
    run(3);
    EXPECT_GT(changed(welcome, look("arrived"), lesson_words), 0.1F);

    for (int lesson = 0; lesson < 7; ++lesson) {
        EXPECT_FALSE(Profile(profile).finished_tutorial("curse"));
        ASSERT_EQ(tap({"Escape", "Up", "Up"}), "Gloam: Curse, paused");
        if (lesson == 0) look("paused");
        tap({"Return"});
    }
    ASSERT_EQ(tap({}), "Gloam: Curse, tutorial finished");
    EXPECT_TRUE(Profile(profile).finished_tutorial("curse"));
    run(8);
    look("farewell");
    ASSERT_EQ(tap({"Return"}), "Gloam: Curse, set-up");
    ASSERT_EQ(tap({"Escape"}), "Gloam: main menu");
    EXPECT_GT(changed(menu, look("menu-after"), invitation), 0.035F);
}

TEST_F(Newcomer, SeesHerOwnBindingsAndCanLeaveWithoutItCountingAsDone) {
    ASSERT_NO_FATAL_FAILURE(begin());
    const Image usual = look("usual-keys");
    EXPECT_LT(changed(usual, look("usual-keys"), lesson_controls), 0.001F);
    app.stage.devices.bindings[&curse::actions().up] = {{control_named("Space")}};
    const Image rebound = look("rebound");
    EXPECT_GT(changed(usual, rebound, lesson_controls), 0.05F);

    VirtualPad pad;
    run();
    pad.set(SDL_CONTROLLER_BUTTON_X, true);
    run();
    EXPECT_GT(changed(rebound, look("pad"), lesson_controls), 0.05F);
    app.stage.preferences.display.interface_size = 1.5F;
    EXPECT_GT(changed(usual, look("large"), {{150, 560}, {250, 700}}), 0.2F);

    EXPECT_EQ(tap({"Escape", "Up", "Return"}), "Gloam: main menu");
    EXPECT_FALSE(app.profile.finished_tutorial("curse"));
}

TEST(TutorialWords, EveryControlThatTheyShowIsOnTheControlsCard) {
    const auto script = curse::tutorial::load_script(data_path("curse/tutorial/lessons.toml"));
    std::vector<std::string> shown;
    for (const auto* lines : {&script.leads, &script.tasks}) {
        for (const auto& [name, line] : *lines) {
            for (const Lesson::Control& control : line.controls) shown.push_back(control.row);
        }
    }
    ASSERT_FALSE(shown.empty());
    const ControlsCard card = screens_of("curse").controls_card();
    for (const std::string& row : shown)
        EXPECT_EQ(std::ranges::count(card.rows, row, &ControlsCard::Row::title), 1) << row;
}

class TutorialCommand : public testing::Test {
protected:
    // Its exit status, and what it says on standard error.
    std::pair<int, std::string> play(std::vector<std::string> words) {
        words.insert(words.begin(), {built_program("gloam"), "play", "curse", "--tutorial"});
        Process process(words, {"-uDISPLAY", "-uWAYLAND_DISPLAY", "-uSDL_VIDEODRIVER",
                                "XDG_CONFIG_HOME=" + home.path().string(),
                                "XDG_DATA_HOME=" + home.path().string()});
        const int status = process.wait();
        return {status, process.err()};
    }

    TemporaryFolder home;
};

TEST_F(TutorialCommand, RefusesTheFlagsOfAMatch) {
    for (const std::string flag : {"--map", "--rules", "--seed", "--bots", "--skill", "--record"})
        EXPECT_THAT(play({flag, "1"}), testing::Pair(2, mentions(flag, "--tutorial")));
}

TEST_F(TutorialCommand, TheAutopilotPlaysItToTheEndForAScreenshot) {
    const Path frame = home.path() / "end.png";
    EXPECT_THAT(play({"--autopilot", "--screenshot", frame, "--at", "1000000"}),
                testing::Pair(0, ""));
    EXPECT_THAT(read_bytes(frame), testing::StartsWith("\x89PNG"));
}

} // namespace
} // namespace gloam
