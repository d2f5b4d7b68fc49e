#include "drivers/desktop.hpp"
#include "drivers/eyes.hpp"
#include "support/matchers.hpp"

namespace gloam {
namespace {

// The real program in a real window, on a machine with no sound device.
class RealWindow : public testing::Test {
protected:
    void launch(std::vector<std::string> words = {}) {
        words.insert(words.begin(), built_program("gloam"));
        game.emplace(words,
                     std::vector<std::string>{"-uSDL_VIDEODRIVER", "-uWAYLAND_DISPLAY",
                                              "ALSOFT_DRIVERS=none", "DISPLAY=" + desktop.display(),
                                              "XDG_DATA_HOME=" + home.path().string(),
                                              "XDG_CONFIG_HOME=" + home.path().string()});
    }

    testing::AssertionResult shows(const std::string& title) {
        const auto is_there = [&] { return desktop.has_window(title); };
        if (eventually([&] { return !game->is_running() || is_there(); }) && is_there()) {
            return testing::AssertionSuccess();
        }
        return testing::AssertionFailure() << "no window called " << title << "; " << game->err();
    }

    testing::AssertionResult leads_to(std::string_view action, const std::string& title) {
        desktop.act(action);
        return shows(title);
    }

    bool comes_to_show(const auto& holds) {
        return eventually([&] { return holds(desktop.screen()); });
    }

    TemporaryFolder home;
    Desktop desktop;
    std::optional<Process> game;
};

TEST_F(RealWindow, KeysAndMouseGoFromTheStartScreenThroughAMatchAndOut) {
    launch();
    ASSERT_TRUE(shows("Gloam: start"));
    ASSERT_TRUE(leads_to("mousemove 600 380 key Return", "Gloam: main menu"));
    ASSERT_TRUE(leads_to("key Escape", "Gloam: start"));
    ASSERT_TRUE(leads_to("click 1", "Gloam: main menu"));
    ASSERT_TRUE(leads_to("mousemove 230 229 click 1", "Gloam: Curse, set-up"));

    constexpr Rect preview{{130, 200}, {350, 500}};
    ASSERT_TRUE(comes_to_show([&](const Image& now) {
        return mean_colour(now, {{410, 595}, {425, 630}}).g < 0.12F;
    }));
    const auto reddens = [&](const Image& now) {
        return mean_colour(now, preview).r > 1.4F * mean_colour(now, preview).g;
    };
    EXPECT_FALSE(reddens(desktop.screen()));
    desktop.act("mousemove 820 194 click 1");
    ASSERT_TRUE(comes_to_show(reddens));

    ASSERT_TRUE(leads_to("mousemove 640 536 click 1", "Gloam: Curse, controls"));
    ASSERT_TRUE(leads_to("key Return", "Gloam: Curse"));
    ASSERT_TRUE(leads_to("key Escape", "Gloam: Curse, paused"));
    ASSERT_TRUE(leads_to("mousemove 640 444 click 1", "Gloam: Curse, results"));
    // The menu comes when the last line of the results is out.
    ASSERT_TRUE(eventually([&] {
        desktop.act("mousemove 1000 676 click 1");
        return !game->is_running();
    }));
    EXPECT_EQ(game->wait(), 0);
    EXPECT_THAT(game->err(), testing::MatchesRegex("gloam: warning: no sound device[^\n]*\n"));
    EXPECT_THAT(read_bytes(home.path() / "gloam/profile.toml"),
                mentions("pyromancer", "knows_controls = true"));
}

TEST_F(RealWindow, InAMatchTheMouseTurnsAndSwingsAndTheKeysWalk) {
    home.write("gloam/profile.toml", "[games.curse]\nknows_controls = true\n");
    const Path calm = home.write("calm.toml", "[curse]\nfirst_time = 600\n[body]\nrecovery = 0\n");
    desktop.act("mousemove 640 380");
    launch({"play", "curse", "--seed", "5", "--bots", "1", "--skill", "easy", "--rules", calm});
    ASSERT_TRUE(shows("Gloam: Curse"));

    constexpr Rect west{{330, 300}, {560, 420}};
    constexpr Rect east{{720, 300}, {950, 420}};
    desktop.act("mousemove 200 360");
    EXPECT_TRUE(comes_to_show(
        [&](const Image& now) { return brightness(now, west) > 1.3F * brightness(now, east); }));
    desktop.act("mousemove 1080 360");
    EXPECT_TRUE(comes_to_show(
        [&](const Image& now) { return brightness(now, east) > 1.3F * brightness(now, west); }));

    const auto is_rested = [](const Image& now) {
        return mean_colour(now, {{270, 69}, {290, 73}}).g > 0.55F;
    };
    ASSERT_TRUE(comes_to_show(is_rested));
    desktop.act("click 1");
    EXPECT_TRUE(comes_to_show(std::not_fn(is_rested)));

    constexpr Rect far_side{{0, 120}, {250, 600}};
    const Image before = desktop.screen();
    desktop.act("keydown d keydown s");
    EXPECT_TRUE(
        comes_to_show([&](const Image& now) { return changed(before, now, far_side) > 0.1F; }));
    desktop.act("keyup d keyup s");
}

TEST_F(RealWindow, AKeyReboundBeforeARestartShowsOnTheCardAndActsInAMatch) {
    launch();
    ASSERT_TRUE(shows("Gloam: start"));
    ASSERT_TRUE(leads_to("mousemove 600 380 key Return", "Gloam: main menu"));
    ASSERT_TRUE(leads_to("mousemove 230 580 click 1", "Gloam: settings, sound"));
    ASSERT_TRUE(leads_to("mousemove 686 130 click 1", "Gloam: settings, controls"));
    // Attacking is just out of view. The scrollbar shows when the wheel has brought it in.
    const auto is_at_the_top = [](const Image& now) {
        return mean_colour(now, {{848, 202}, {854, 216}}).r > 0.5F;
    };
    ASSERT_TRUE(comes_to_show(is_at_the_top));
    desktop.act("mousemove 380 492 click 5");
    ASSERT_TRUE(comes_to_show(std::not_fn(is_at_the_top)));
    ASSERT_TRUE(leads_to("click 1", "Gloam: settings, press a control"));
    ASSERT_TRUE(leads_to("key q", "Gloam: settings, controls"));
    ASSERT_TRUE(leads_to("key Escape", "Gloam: main menu"));
    desktop.act("mousemove 230 625 click 1");
    ASSERT_EQ(game->wait(), 0);

    const Path calm = home.write("calm.toml", "[curse]\nfirst_time = 600\n[body]\nrecovery = 0\n");
    launch({"play", "curse", "--seed", "5", "--bots", "1", "--skill", "easy", "--rules", calm});
    ASSERT_TRUE(shows("Gloam: Curse, controls"));
    // Dropping is on Q too, so its keycap is what attacking's should be, and the door's is not.
    const auto keycap = [](const Image& card, float row) {
        return brightness(card, Rect::around({834, 168 + 38 * row}, {18, 18}));
    };
    EXPECT_TRUE(comes_to_show([&](const Image& now) {
        const float attack = keycap(now, 5);
        return attack > 0.4F && attack == keycap(now, 8) && attack != keycap(now, 7);
    }));
    ASSERT_TRUE(leads_to("key Return", "Gloam: Curse"));
    const auto is_rested = [](const Image& now) {
        return mean_colour(now, {{270, 69}, {290, 73}}).g > 0.55F;
    };
    ASSERT_TRUE(comes_to_show(is_rested));
    desktop.act("key q");
    EXPECT_TRUE(comes_to_show(std::not_fn(is_rested)));
}

} // namespace
} // namespace gloam
