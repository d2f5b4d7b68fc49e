#include "app/pages.hpp"
#include "catalog/games.hpp"
#include "drivers/frames.hpp"
#include "drivers/hands.hpp"
#include "platform/audio_measures.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {
namespace {

class BehindTheMainMenu : public testing::TestWithParam<const char*> {
protected:
    BehindTheMainMenu() {
        app.stage.preferences.display.quality = Quality::low;
        app.stage.preferences.volume.music = 0;
        app.go_to(main_menu_page(find_game(GetParam())));
    }

    void run(int frames) {
        for (int i = 0; i < frames; ++i) app.frame(Seconds{0.1F});
    }

    static constexpr int frames_to_begin = 14;

    TemporaryFolder home;
    App app{Window::Kind::offscreen, Profile(home.path() / "profile.toml"), Audio::loopback()};
};

TEST_P(BehindTheMainMenu, BotsPlayInSilenceAndNothingIsKept) {
    run(frames_to_begin);
    ASSERT_NE(app.match_screen(), nullptr);
    run(5);
    kept_for_viewing(app.stage.window.read_frame());
    EXPECT_EQ(app.stage.window.title(), "Gloam: main menu");
    EXPECT_LT(measures::peak(app.stage.audio.render(Seconds{0.2F})), 0.001F);

    app.match_screen()->end_round();
    app.quit();
    run(1);
    EXPECT_TRUE(std::filesystem::is_empty(home.path()));
}

INSTANTIATE_TEST_SUITE_P(EachGame, BehindTheMainMenu,
                         testing::Values("curse", "hover", "possess", "campus", "squad"),
                         [](const auto& game) { return game.param; });

using BehindABusyMainMenu = BehindTheMainMenu;

TEST_P(BehindABusyMainMenu, NoMatchIsLoadedUntilSheRestsAndAnEndedOneIsFollowedByAnother) {
    for (int i = 0; i < frames_to_begin; ++i) {
        push_pointer({900 + i, 300});
        run(1);
    }
    EXPECT_EQ(app.match_screen(), nullptr);
    run(frames_to_begin);
    ASSERT_NE(app.match_screen(), nullptr);

    app.match_screen()->end_round();
    ASSERT_TRUE(app.match_screen()->session().is_over());
    run(6);
    EXPECT_FALSE(app.match_screen()->session().is_over());

    push_tap("Down");
    run(2);
    EXPECT_EQ(app.match_screen(), nullptr) << "the next game's showcase stands in";
}

INSTANTIATE_TEST_SUITE_P(OneGame, BehindABusyMainMenu, testing::Values("possess"));

} // namespace
} // namespace gloam
