// What players' machines differ in: keyboards, displays, folders and eyes.

#include "app/app.hpp"
#include "app/chat_box.hpp"
#include "app/roster.hpp"
#include "catalog/games.hpp"
#include "drivers/eyes.hpp"
#include "drivers/windowed.hpp"
#include "support/matchers.hpp"
#include "ui/menu.hpp"

#include <SDL.h>

#include <csignal>

namespace gloam {
namespace {

Image frame_on(Stage& stage, const auto& draw) {
    stage.begin_frame({});
    draw();
    stage.end_frame();
    return stage.window.read_frame();
}

struct KeyLayout {
    std::string name;
    std::vector<std::string> labels; // of the keys that QWERTY calls W, A, Q and 2
};

class Keyboard : public testing::TestWithParam<KeyLayout> {};

TEST_P(Keyboard, KeysWorkByPositionAndPromptsShowTheirLabels) {
    const std::vector<std::pair<std::string, std::string>> keycodes{
        {"W", "25"}, {"A", "38"}, {"Q", "24"}, {"2", "11"}};
    Windowed windowed({1280, 720}, GetParam().name);
    Stage& stage = windowed.stage;
    windowed.desktop.act("mousemove 600 300");
    const auto keycap = [&](Control key) {
        return frame_on(stage, [&] { draw_control(stage, key, {20, 20}); });
    };
    std::vector<std::string> labels;
    std::vector<Image> keycaps;
    labels.reserve(keycodes.size());
    keycaps.reserve(keycodes.size());
    for (const auto& [position, keycode] : keycodes) {
        const Control key = control_named(position);
        windowed.desktop.act("key " + keycode);
        EXPECT_TRUE(windowed.comes_to([&] { return stage.devices.pressed(key); })) << position;
        labels.push_back(label_of(key));
        // Letters that the font lacked would all be drawn as the same box.
        const Image drawn = keycap(key);
        for (const Image& other : keycaps)
            EXPECT_GT(changed(drawn, other, {{24, 8}, {44, 30}}), 0.03F) << position;
        keycaps.push_back(drawn);
    }
    EXPECT_EQ(labels, GetParam().labels);
}

INSTANTIATE_TEST_SUITE_P(Layouts, Keyboard,
                         testing::Values(KeyLayout{"fr", {"Z", "Q", "A", "2"}},
                                         KeyLayout{"us(dvorak)", {",", "A", "'", "2"}},
                                         KeyLayout{"ru", {"Ц", "Ф", "Й", "2"}}),
                         [](const auto& one) { return one.param.name.substr(0, 2); });

TEST(RealDisplay, LosingTheFocusReleasesKeysAndButtons) {
    Windowed windowed({1400, 720});
    const Devices& devices = windowed.stage.devices;
    const auto holds = [&](const char* name) { return devices.held(control_named(name)); };
    windowed.act_on_window("windowfocus");
    windowed.desktop.act("mousemove 600 300 keydown w");
    ASSERT_TRUE(windowed.comes_to([&] { return holds("W"); }));
    windowed.desktop.act("mousedown 1");
    ASSERT_TRUE(windowed.comes_to([&] { return holds("Mouse Left"); }));
    windowed.act_on_window("windowunmap");
    ASSERT_TRUE(windowed.comes_to([&] { return devices.was_interrupted(); }));
    EXPECT_FALSE(holds("W") || holds("Mouse Left"));
}

TEST(RealDisplay, FullscreenComesAndGoesWithThePreference) {
    Windowed windowed({1600, 900});
    Stage& stage = windowed.stage;
    stage.preferences.display.fullscreen = true;
    windowed.show_frame();
    EXPECT_NE(SDL_GetWindowFlags(SDL_GL_GetCurrentWindow()) & SDL_WINDOW_FULLSCREEN, 0);
    stage.preferences.display.fullscreen = false;
    windowed.show_frame();
    EXPECT_EQ(SDL_GetWindowFlags(SDL_GL_GetCurrentWindow()) & SDL_WINDOW_FULLSCREEN, 0);
}

TEST(RealDisplay, VsyncComesAndGoesWithThePreference) {
    Windowed windowed;
    for (const bool vsync : {false, true, false}) {
        windowed.stage.preferences.display.vsync = vsync;
        windowed.show_frame();
        SDL_RendererInfo info{};
        SDL_GetRendererInfo(SDL_GetRenderer(SDL_GL_GetCurrentWindow()), &info);
        EXPECT_EQ((info.flags & SDL_RENDERER_PRESENTVSYNC) != 0, vsync);
    }
}

TEST(RealDisplay, TextOnADenseOneIsMadeForItsPixels) {
    Windowed windowed({2560, 1440});
    Stage& stage = windowed.stage;
    const auto words_at = [&](float size) {
        return frame_on(stage, [&] {
            stage.text.draw("Someone is cursed", Vec2(8, 2) * size,
                            {.size = size, .outlined = false});
        });
    };
    const Image large = words_at(30);
    ASSERT_TRUE(windowed.resize({2560, 1440}));
    windowed.show_frame();
    const Image dense = words_at(15);
    EXPECT_GT(brightness(dense, Rect::around({240, 60}, {100, 10})), 0.1F);
    EXPECT_EQ(changed(large, dense, {{0, 0}, {600, 200}}), 0);
}

// A slow machine can only make it take longer.
TEST(TheLoop, RestsBetweenFramesThatNeverWaitForTheDisplay) {
    struct Blank : Page {
        int frames = 0;
        void frame(App& app) override {
            if (++frames == 100) app.quit();
        }
        [[nodiscard]] std::string title() const override { return "Gloam"; }
    };
    const TemporaryFolder home;
    App app(Window::Kind::offscreen, Profile(home.path() / "profile.toml"));
    app.stage.preferences.display.vsync = false;
    app.go_to(std::make_unique<Blank>());
    const auto began = std::chrono::steady_clock::now();
    app.run();
    EXPECT_GE(std::chrono::steady_clock::now() - began, std::chrono::milliseconds(300));
}

TEST(OddFolders, WithSpacesAccentsAndCjkWorkInAnyLocale) {
    namespace fs = std::filesystem;
    const TemporaryFolder folder;
    const Path installed = folder.path() / "Mes jeux d'été 遊び";
    fs::create_directories(installed / "bin");
    fs::create_directories(installed / "share");
    fs::copy(built_program("gloam"), installed / "bin");
    fs::copy(data_path(""), installed / "share/gloam", fs::copy_options::recursive);
    const Desktop desktop;
    for (const std::string locale : {"C", "C.UTF-8"}) {
        const Path home = folder.path() / ("Zoë 魔女 " + locale);
        const Path rules = home / "règles 規則.toml";
        const Path replay = home / "soirée 夜.replay";
        const Path picture = home / "vue 絵.png";
        write_file(rules, "[curse]\nfirst_time = 600\n");
        const std::vector<std::string> environment{
            "-uXDG_DATA_HOME",       "-uXDG_CONFIG_HOME",   "-uSDL_VIDEODRIVER",
            "-uWAYLAND_DISPLAY",     "LANG=" + locale,      "LC_ALL=" + locale,
            "HOME=" + home.string(), "ALSOFT_DRIVERS=null", "DISPLAY=" + desktop.display()};
        Process game({installed / "bin/gloam", "play", "curse", "--bots", "1", "--rules", rules,
                      "--record", replay},
                     environment);
        ASSERT_TRUE(eventually(
            [&] { return !game.is_running() || desktop.has_window("Gloam: Curse, controls"); }));
        desktop.act("mousemove 600 300 key Return");
        ASSERT_TRUE(
            eventually([&] { return !game.is_running() || desktop.has_window("Gloam: Curse"); }));
        game.signal(SIGTERM);
        EXPECT_EQ(game.wait(), 0);
        EXPECT_EQ(game.err(), "");
        EXPECT_THAT(read_bytes(home / ".local/share/gloam/profile.toml"),
                    mentions("knows_controls = true"));

        Process watching({installed / "bin/gloam", "replay", replay, "--screenshot", picture},
                         environment);
        ASSERT_EQ(watching.wait(), 0) << watching.err();
        EXPECT_GT(brightness(load_png(picture)), 0.05F);
    }
}

// `changed` compares frames in greyscale.
TEST(InGreyscale, FocusedAndDisabledMenuRowsRead) {
    Stage stage(Window::Kind::offscreen);
    const auto second_row = [&](std::size_t focus, bool disabled) {
        const std::vector<MenuRow> rows{{"Begin"}, {"Bots", "9", nullptr, disabled}, {"Back"}};
        return frame_on(stage, [&] {
            draw_panel(stage, {{400, 200}, {880, 500}});
            Menu(focus).show(stage, rows, {.first = {640, 300}});
        });
    };
    const Rect row = Rect::around({640, 356}, {300, 48});
    const Image plain = second_row(0, false);
    EXPECT_GT(changed(plain, second_row(1, false), row), 0.3F);
    EXPECT_GT(changed(plain, second_row(0, true), row), 0.05F);
}

TEST(InGreyscale, WhoIsReadyInTheLobbyReads) {
    Stage stage(Window::Kind::offscreen);
    Roster roster(find_game("curse"));
    const auto with = [&](bool ready) {
        const Lobby lobby{.members = {{.id = 1, .player = "Wren", .ready = ready}}};
        return frame_on(stage, [&] { roster.draw(stage, lobby, 1, {{0, 0}, {600, 280}}); });
    };
    EXPECT_GT(changed(with(false), with(true), {{515, 14}, {545, 30}}), 0.2F) << "the word Not";
}

TEST(ChatOverAMatch, GrowsWithTheInterfaceAndKeepsClearOfTheHud) {
    Stage stage(Window::Kind::offscreen);
    ChatBox chat;
    for (int i = 0; i < 9; ++i) {
        Chat line{"Has anyone been near the graveyard? I heard steps."};
        line.speaker = "Wren";
        chat.add(line);
    }
    chat.begin_typing();
    for (const float size : {0.75F, 1.5F}) {
        stage.preferences.display.interface_size = size;
        const Image frame = frame_on(stage, [&] { chat.draw_over_match(stage); });
        const Rect room{{4, 720 - 332 * size}, {420, 720 - 130 * size}};
        const float all = brightness(frame) * screen_size.x * screen_size.y;
        EXPECT_NEAR(brightness(frame, room) * room.size().x * room.size().y / all, 1, 0.02F);
        EXPECT_GT(brightness(frame, {room.min, {room.max.x, room.min.y + 30 * size}}), 0.01F);
    }
}

} // namespace
} // namespace gloam
