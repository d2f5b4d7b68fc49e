#include "core/text.hpp"
#include "drivers/desktop.hpp"
#include "drivers/eyes.hpp"
#include "support/matchers.hpp"

namespace gloam {
namespace {

// The real program, on a desktop and with a home of its own.
struct PlayerAtAWindow {
    explicit PlayerAtAWindow(std::vector<std::string> words) {
        home.write("gloam/profile.toml", "[games.curse]\nknows_controls = true\n");
        // Under the sanitizers, loading a match at full size can outlast the server's patience.
        home.write("gloam/settings.toml", "[display]\nquality = \"low\"\n");
        words.insert(words.begin(), built_program("gloam"));
        game.emplace(words,
                     std::vector<std::string>{"-uSDL_VIDEODRIVER", "-uWAYLAND_DISPLAY",
                                              "ALSOFT_DRIVERS=null", "DISPLAY=" + desktop.display(),
                                              "XDG_DATA_HOME=" + home.path().string(),
                                              "XDG_CONFIG_HOME=" + home.path().string()});
    }

    bool sees(const std::string& title) {
        const auto is_there = [&] { return desktop.has_window(title); };
        return eventually([&] { return !game->is_running() || is_there(); }) && is_there();
    }

    bool goes(std::string_view action, const std::string& title) {
        desktop.act(action);
        return sees(title);
    }

    // Text goes to the field that has the cursor, so the row is seen to light up first.
    [[nodiscard]] bool moves_down_to(const Rect& row) const {
        desktop.act("key Down");
        return eventually([&] { return mean_colour(desktop.screen(), row).b > 0.42F; });
    }

    TemporaryFolder home;
    Desktop desktop;
    std::optional<Process> game;
};

TEST(TwoWindows, MeetInTheLobbyPlayOneMatchAndAreToldWhenTheServerStops) {
    TemporaryFolder folder;
    const Path calm = folder.write("calm.toml", "[curse]\nfirst_time = 600\n");
    std::optional<Process> server(std::in_place,
                                  std::vector<std::string>{built_program("gloam-server"), "--bind",
                                                           "127.0.0.1", "--port", "0", "--password",
                                                           "wasd", "--rules", calm});
    ASSERT_TRUE(eventually([&] { return server->out().ends_with('\n') || !server->is_running(); }));
    const std::string address = replaced(trimmed(server->out()), "listening on ", "");
    ASSERT_THAT(address, testing::StartsWith("127.0.0.1:"));

    PlayerAtAWindow wren({"join", address, "--name", "Wren", "--password", "wasd"});
    PlayerAtAWindow moth({});
    ASSERT_TRUE(wren.sees("Gloam: Curse, lobby"));
    ASSERT_TRUE(moth.sees("Gloam: start"));
    ASSERT_TRUE(moth.goes("mousemove 600 380 key Return", "Gloam: main menu"));
    ASSERT_TRUE(moth.goes("mousemove 230 490 click 1", "Gloam: join"));
    moth.desktop.act("type " + address);
    constexpr Rect room_row{{395, 296}, {403, 320}};
    constexpr Rect password_row{{395, 353}, {403, 377}};
    ASSERT_TRUE(moth.moves_down_to(room_row));
    ASSERT_TRUE(moth.moves_down_to(password_row));
    moth.desktop.act("type wasd");
    ASSERT_TRUE(moth.goes("key Return", "Gloam: Curse, lobby"));

    wren.desktop.act("mousemove 600 380 key Return");
    ASSERT_TRUE(moth.goes("key Return", "Gloam: Curse, online"));
    ASSERT_TRUE(wren.sees("Gloam: Curse, online"));
    for (const PlayerAtAWindow* player : {&wren, &moth}) {
        constexpr Rect health_bar{{110, 38}, {170, 44}};
        EXPECT_TRUE(
            eventually([&] { return mean_colour(player->desktop.screen(), health_bar).r > 0.8F; }));
    }
    EXPECT_TRUE(wren.goes("key Escape", "Gloam: Curse, menu"));

    server.reset();
    EXPECT_TRUE(wren.sees("Gloam: disconnected"));
    ASSERT_TRUE(moth.sees("Gloam: disconnected"));
    EXPECT_TRUE(moth.goes("key Return", "Gloam: main menu"));
    EXPECT_THAT(read_bytes(moth.home.path() / "gloam/profile.toml"),
                testing::AllOf(mentions(address), testing::Not(mentions("wasd"))));
}

} // namespace
} // namespace gloam
