// The settings screen, with the whole client in this process.

#include "app/online_pages.hpp"
#include "app/screens.hpp"
#include "app/settings_page.hpp"
#include "catalog/games.hpp"
#include "drivers/eyes.hpp"
#include "drivers/frames.hpp"
#include "drivers/hands.hpp"
#include "drivers/served.hpp"
#include "platform/audio_measures.hpp"
#include "support/matchers.hpp"

namespace gloam {
namespace {

class InSettings : public testing::Test {
protected:
    void start() {
        pad.reset();
        app.reset();
        home.write("profile.toml", "[games.curse]\nknows_controls = true\n");
        app.emplace(Window::Kind::offscreen, Profile(home.path() / "profile.toml"),
                    Audio::loopback(), file);
        pad.emplace();
    }
    void open_screen() {
        start();
        app->go_to(settings_page());
        run();
    }
    void run(int frames = 1) {
        for (int i = 0; i < frames; ++i) app->frame(Seconds{0.1F});
    }
    Image look() {
        app->frame({});
        return kept_for_viewing(app->stage.window.read_frame());
    }

    // Each of these gives the window's title afterwards.
    std::string tap(std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys) {
            push_tap(key);
            run();
        }
        run();
        return app->stage.window.title();
    }
    std::string press(SDL_GameControllerButton button, int times = 1) {
        for (int i = 0; i < 2 * times; ++i) {
            pad->set(button, i % 2 == 0);
            run();
        }
        return app->stage.window.title();
    }
    std::string click(Vec2 at, Uint8 button = SDL_BUTTON_LEFT) {
        push_pointer(at);
        push_click(at, button);
        run();
        return tap({});
    }

    // Without the spaces that line up its comments.
    [[nodiscard]] std::string saved() const { return replaced(read_bytes(file), "  ", ""); }
    Preferences& preferences() { return app->stage.preferences; }

    static constexpr Vec2 controls_tab_place{686, 130};
    static constexpr Vec2 first_key_for_up{380, 252}; // under the choice of game

    TemporaryFolder home;
    Path file = home.path() / "settings.toml";
    std::optional<App> app;
    std::optional<VirtualPad> pad;
};

TEST_F(InSettings, KeysWorkEveryRowOfSoundAndDisplay) {
    open_screen();
    tap({"Down", "Left", "Down", "Left", "Left", "Down", "Right"});
    look();
    ASSERT_EQ(tap({"E"}), "Gloam: settings, display");
    tap({"Down", "Down", "Return", "Down", "Right", "Down", "Right", "Right", "Down", "Left",
         "Down", "Return", "Down", "Left"});
    look();
    const Preferences chosen{{0.95F, 0.9F, 1},
                             {false, false, 1.05F, 1.1F, false, false, Quality::medium}};
    EXPECT_EQ(preferences(), chosen);
    EXPECT_EQ(tap({"Escape"}), "Gloam: main menu");
    look();
    start();
    EXPECT_EQ(preferences(), chosen);
}

TEST_F(InSettings, TheMouseSlidesAndAResetTakesTwoClicksAndOnlyItsTab) {
    open_screen();
    preferences().display.shake = false;
    click({200, 357});
    EXPECT_EQ(preferences().volume.music, 1) << "that was its title";
    click({581, 357});
    EXPECT_EQ(preferences().volume.music, 0.5F);
    click({320, 620});
    EXPECT_THAT(saved(), mentions("music = 0.5"));
    click({320, 620});
    EXPECT_THAT(saved(), mentions("music = 1", "shake = false"));
    EXPECT_EQ(click({610, 620}), "Gloam: main menu");
}

TEST_F(InSettings, AVolumeIsHeardAsItChanges) {
    open_screen();
    preferences().volume.music = 0;
    const auto loudness_of_a_click = [&](Vec2 at) {
        push_pointer(at);
        run();
        static_cast<void>(app->stage.audio.render(Seconds{3}));
        click(at);
        return measures::peak(app->stage.audio.render(Seconds{0.3F}));
    };
    const float low = loudness_of_a_click({581, 461});
    EXPECT_GT(low, 0.002F);
    EXPECT_GT(loudness_of_a_click({760, 461}), 2 * low);
}

TEST_F(InSettings, BrightnessShowsInTheFrameBesideIt) {
    constexpr Rect sample{{940, 170}, {1240, 540}};
    open_screen();
    click({466, 130});
    const float usual = brightness(look(), sample);
    click({760, 357});
    EXPECT_GT(brightness(look(), sample), 1.1F * usual);
}

TEST_F(InSettings, AQuestionEndsByEscapeOrByWaitingAndBindsNothing) {
    open_screen();
    click(controls_tab_place);
    ASSERT_EQ(click(first_key_for_up), "Gloam: settings, press a control");
    look();
    EXPECT_EQ(tap({"Escape"}), "Gloam: settings, controls");
    click(first_key_for_up);
    EXPECT_EQ(press(SDL_CONTROLLER_BUTTON_X), "Gloam: settings, press a control");
    run(60);
    EXPECT_EQ(app->stage.window.title(), "Gloam: settings, controls");
    EXPECT_THAT(app->stage.devices.bindings, testing::IsEmpty());
}

TEST_F(InSettings, AConflictMarksBothRowsAndClearingMarksTheUnbound) {
    constexpr Rect under_left{{90, 294}, {310, 310}};
    constexpr Rect under_run{{90, 414}, {310, 430}};
    open_screen();
    click(controls_tab_place);
    const Image usual = look();
    click(first_key_for_up);
    EXPECT_EQ(tap({"A"}), "Gloam: settings, controls");
    EXPECT_GT(changed(usual, look(), under_left), 0.05F);
    EXPECT_EQ(changed(usual, look(), under_run), 0);
    click({380, 412}, SDL_BUTTON_RIGHT);
    click({720, 452});
    EXPECT_GT(changed(usual, look(), under_run), 0.05F);
    EXPECT_THAT(saved(), mentions(R"(up = ["A","Up"])", R"(run = ["Pad RB","Pad L3"])",
                                  R"(run = "toggle")"));
}

TEST_F(InSettings, TheWheelAndTheBarScrollToChat) {
    open_screen();
    click(controls_tab_place);
    push_wheel(-1);
    run();
    click(first_key_for_up);
    tap({"K"});
    click({851, 548});
    click({380, 532});
    tap({"Delete"});
    look();
    EXPECT_THAT(saved(), mentions(R"(down = ["K","Down"])", R"(chat = ["Delete","Return"])"));
}

TEST_F(InSettings, APadRebindsFromThePauseMenuAndItHoldsAfterARestart) {
    constexpr Rect end_of_stamina{{275, 70}, {290, 76}};
    const auto begin_a_duel = [&] {
        start();
        begin_match(*app, all_games().front(), options_from({{"bots", "1"}, {"skill", "easy"}}, 0));
        run();
    };
    begin_a_duel();
    press(SDL_CONTROLLER_BUTTON_START);
    press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, 2);
    look();
    ASSERT_EQ(press(SDL_CONTROLLER_BUTTON_A), "Gloam: settings, sound");
    ASSERT_EQ(press(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), "Gloam: settings, controls");
    press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, 10);
    press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 2);
    ASSERT_EQ(press(SDL_CONTROLLER_BUTTON_A), "Gloam: settings, press a control");
    ASSERT_EQ(press(SDL_CONTROLLER_BUTTON_B), "Gloam: settings, controls");
    press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(SDL_CONTROLLER_BUTTON_X);
    look();
    EXPECT_THAT(saved(),
                mentions(R"(attack = ["Mouse Left","Pad B"])", R"(use = ["Mouse Right"])"));
    EXPECT_EQ(press(SDL_CONTROLLER_BUTTON_B), "Gloam: Curse, paused");

    begin_a_duel();
    const Image rested = look();
    press(SDL_CONTROLLER_BUTTON_B);
    run(4);
    EXPECT_GT(changed(rested, look(), end_of_stamina), 0.9F);
}

TEST_F(InSettings, OnlineTheMatchGoesOnBehindItAndChatAnswersToItsNewKey) {
    constexpr Rect scene{{920, 100}, {1280, 700}};
    constexpr Rect draft{{20, 556}, {400, 584}};
    home.write("settings.toml", "controls.common.chat = [\"Y\"]\n");
    const Served server({"--bots", "1", "--skill", "easy", "--rules",
                         home.write("calm.toml", "[curse]\nfirst_time = 600\n")});
    start();
    app->go_to(connecting_page(
        *app,
        {.request = {.address = server.address, .name = "Wren", .seats_folder = home.path()}}));
    ASSERT_TRUE(eventually([&] { return tap({}) == "Gloam: Curse, lobby"; }));
    tap({"Return"});
    ASSERT_TRUE(eventually([&] { return tap({}) == "Gloam: Curse, online"; }));
    ASSERT_EQ(tap({"Escape", "Down", "Down", "Return"}), "Gloam: settings, sound");
    const Image before = look();
    run(5);
    EXPECT_GT(changed(before, look(), scene), 0);
    EXPECT_EQ(tap({"Escape"}), "Gloam: Curse, menu");
    tap({"Escape", "T"});
    const Image silent = look();
    tap({"Y"});
    EXPECT_GT(changed(silent, look(), draft), 0.1F);
}

TEST_F(InSettings, F11IsSaved) {
    start();
    tap({"F11"});
    EXPECT_THAT(saved(), mentions("fullscreen = true"));
}

TEST_F(InSettings, TheWindowTellsOfAFileThatCannotBeReadOrWritten) {
    constexpr Rect top{{140, 20}, {1140, 80}};
    start();
    const Image untroubled = look();
    home.write("settings.toml", "[volume]\nmusic = 0,5\n");
    start();
    EXPECT_GT(changed(untroubled, look(), top), 0.1F);

    file = home.write("in the way", "") / "settings.toml";
    start();
    EXPECT_LT(changed(untroubled, look(), top), 0.02F);
    preferences().volume.music = 0;
    EXPECT_GT(changed(untroubled, look(), top), 0.1F);
}

TEST(ControlsOfSeveralGames, AreChosenBetweenInTheFirstRow) {
    static const Action soar{"S"};
    Stage stage(Window::Kind::offscreen);
    const auto tab =
        controls_tab({action_tables().front(), {"kites", {{"soar", "Soar", &soar}}}}, "");
    stage.begin_frame({});
    tab->show(stage, Touch{.step = 1});
    EXPECT_EQ(tab->cells(stage).size(), 3) << "the game, its action and chat";
    push_tap("Delete");
    stage.begin_frame({});
    tab->show(stage, Touch{.at = {0, 1}});
    EXPECT_TRUE(soar.is_unbound(stage.devices, false));
}

} // namespace
} // namespace gloam
