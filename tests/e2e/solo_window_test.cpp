#include "drivers/desktop.hpp"
#include "drivers/eyes.hpp"
#include "match/save_slot.hpp"
#include "support/matchers.hpp"

#include <csignal>

namespace gloam {
namespace {

// The real program, and what it leaves in the player's folder.
class SoloProgram : public testing::Test {
protected:
    void launch(std::vector<std::string> words, const std::string& display = "") {
        words.insert(words.begin(), built_program("gloam"));
        game.emplace(words, std::vector<std::string>{"-uSDL_VIDEODRIVER", "-uWAYLAND_DISPLAY",
                                                     "ALSOFT_DRIVERS=none", "DISPLAY=" + display,
                                                     "XDG_DATA_HOME=" + home.path().string(),
                                                     "XDG_CONFIG_HOME=" + home.path().string()});
    }

    TemporaryFolder home;
    SaveSlot slot{home.path() / "gloam/saves", "possess", INT32_MAX};
    std::optional<Process> game;
};

class SoloWindow : public SoloProgram {
protected:
    testing::AssertionResult shows(const std::string& title) {
        const auto is_there = [&] { return desktop.has_window(title); };
        if (eventually([&] { return !game->is_running() || is_there(); }) && is_there())
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << "no window called " << title << "; " << game->err();
    }
    testing::AssertionResult leads_to(std::string_view action, const std::string& title) {
        desktop.act(action);
        return shows(title);
    }

    // The long bar is red while her own health drains, and green while a host's does.
    [[nodiscard]] bool shows_a_host() const {
        const Rgb bar = mean_colour(desktop.screen(), {{420, 29}, {500, 33}});
        return bar.g > bar.r + 0.1F;
    }

    Desktop desktop;
};

TEST_F(SoloWindow, ARunIsBegunPlayedLeftAndContinued) {
    const Path rules = home.write("far.toml", "[possession]\nreach = 30\naim = 360\n"
                                              "[health]\nhost_decay = 0.001\n");
    launch({"play", "possess", "--seed", "18446744073709551615", "--rules", rules.string()},
           desktop.display());
    ASSERT_TRUE(shows("Gloam: Possess, controls"));
    ASSERT_TRUE(leads_to("mousemove 900 300 key Return", "Gloam: Possess"));
    EXPECT_FALSE(shows_a_host());
    ASSERT_TRUE(eventually([&] {
        desktop.act("key space");
        return shows_a_host();
    }));
    ASSERT_TRUE(leads_to("key Escape", "Gloam: Possess, paused"));
    ASSERT_TRUE(leads_to("mousemove 640 444 click 1", "Gloam: main menu"));
    desktop.act("mousemove 230 625 click 1");
    ASSERT_EQ(game->wait(), 0) << game->err();
    const SaveFile left = slot.read();
    EXPECT_EQ(left.seed, UINT64_MAX);

    std::filesystem::remove(rules);
    launch({}, desktop.display());
    ASSERT_TRUE(shows("Gloam: start"));
    ASSERT_TRUE(leads_to("mousemove 100 400 key Return", "Gloam: main menu"));
    ASSERT_TRUE(leads_to("key Return", "Gloam: Possess, paused"));
    EXPECT_TRUE(eventually([&] { return shows_a_host(); }));
    ASSERT_TRUE(leads_to("key Return", "Gloam: Possess"));
    const Image before = desktop.screen();
    ASSERT_TRUE(eventually([&] { return changed(before, desktop.screen()) > 0.01F; }));
    game->signal(SIGTERM);
    EXPECT_EQ(game->wait(), 0) << game->err();
    EXPECT_GT(slot.read().length, left.length);
}

TEST_F(SoloProgram, RefusesBotsAndRecordingAsWrongUsage) {
    for (const char* command : {"play", "simulate"}) {
        for (const char* flag : {"--bots", "--record"}) {
            launch({command, "possess", flag, "1"});
            EXPECT_EQ(game->wait(), 2);
            EXPECT_THAT(game->err(), mentions("Possess", flag));
        }
    }
}

TEST_F(SoloProgram, SimulatingAndScreenshotsKeepNothing) {
    const Path quick =
        home.write("quick.toml", "[health]\nwitch_decay = 20\n[kinds.witch]\nhealth = 5\n");
    launch({"simulate", "possess", "--skill", "abstain", "--rules", quick.string()});
    EXPECT_EQ(game->wait(), 0) << game->err();
    EXPECT_THAT(game->out(), mentions("1, by the abstain bot", "lost"));
    const Path picture = home.path() / "end.png";
    launch({"play", "possess", "--rules", quick.string(), "--screenshot", picture.string(), "--at",
            "9"});
    EXPECT_EQ(game->wait(), 0) << game->err();
    EXPECT_TRUE(exists(picture));
    EXPECT_FALSE(exists(home.path() / "gloam"));
}

} // namespace
} // namespace gloam
