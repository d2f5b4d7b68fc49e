#include "app/solo_pages.hpp"
#include "catalog/games.hpp"
#include "drivers/frames.hpp"
#include "drivers/hands.hpp"
#include "match/keeper.hpp"
#include "support/full_disk.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {
namespace {

// The whole client, in this process, with a player who knows the controls.
class SoloMenus : public testing::Test {
protected:
    SoloMenus() { app.stage.preferences.display.quality = Quality::low; }

    // The window's title afterwards.
    std::string tap(std::initializer_list<std::string_view> keys = {}) {
        for (const std::string_view key : keys) {
            push_tap(key);
            app.frame(Seconds{0.02F});
        }
        static_cast<void>(slot()); // it waits for the disk
        for (int i = 0; i < 2; ++i) app.frame({});
        kept_for_viewing(app.stage.window.read_frame());
        return app.stage.window.title();
    }
    const SaveSlot& slot() { return app.keeper(game)->slot(); }

    std::string ask_for_run(std::uint64_t seed, MatchOptions options = options_from({}, 0)) {
        options.seed = seed;
        enter_match(app, game, options, game.open(options));
        return tap();
    }
    void leave_a_saved_run() {
        ASSERT_EQ(ask_for_run(7), "Gloam: Possess");
        ASSERT_EQ(tap({"Escape", "Up", "Up", "Return"}), "Gloam: main menu");
    }

    TemporaryFolder home;
    const AnyGame& game = find_game("possess");
    App app{Window::Kind::offscreen,
            Profile(home.write("profile.toml", "[games.possess]\nknows_controls = true\n"))};
};

TEST_F(SoloMenus, ANewRunReplacesASavedOneOnlyWhenSheSaysSo) {
    leave_a_saved_run();
    ASSERT_EQ(ask_for_run(8), "Gloam: Possess, run under way");
    ASSERT_EQ(tap({"Escape"}), "Gloam: Possess, set-up");
    EXPECT_EQ(slot().read().seed, 7U);
    ASSERT_EQ(tap({"Down", "Return"}), "Gloam: Possess, run under way");
    ASSERT_EQ(tap({"Down", "Return"}), "Gloam: Possess");
    EXPECT_NE(slot().read().seed, 7U);
}

TEST_F(SoloMenus, GivingUpTakesTwoPressesSpendsTheSaveAndIsRecorded) {
    ASSERT_EQ(ask_for_run(7), "Gloam: Possess");
    ASSERT_EQ(tap({"Escape", "Up", "Return"}), "Gloam: Possess, paused");
    ASSERT_TRUE(slot().has());
    ASSERT_EQ(tap({"Return"}), "Gloam: Possess, results");
    EXPECT_FALSE(slot().has());
    EXPECT_THAT(read_records(home.path() / "records/possess.json"), testing::SizeIs(1));
    EXPECT_EQ(tap({"Return", "Right", "Return"}), "Gloam: main menu");
}

TEST_F(SoloMenus, ADamagedSaveIsKeptAndTheOneBeforeIsOffered) {
    leave_a_saved_run();
    const std::string cut = read_bytes(slot().path()).substr(0, 500);
    write_file(slot().path(), cut);
    ASSERT_EQ(tap({"Return"}), "Gloam: Possess, can't continue");
    EXPECT_EQ(read_bytes(slot().path()), cut);
    ASSERT_EQ(tap({"Return", "Return"}), "Gloam: Possess");
    EXPECT_EQ(slot().read().seed, 7U);
    EXPECT_EQ(read_bytes(home.path() / "saves/possess.save.damaged"), cut);
}

TEST_F(SoloMenus, ASaveFromANewerReleaseIsUntouchedByAnotherRun) {
    const std::string newer = "Gloam save possess 999\nwho knows";
    home.write("saves/possess.save", newer);
    ASSERT_EQ(ask_for_run(7), "Gloam: Possess, can't continue");
    ASSERT_EQ(tap({"Return"}), "Gloam: Possess");
    ASSERT_EQ(tap({"Escape", "Up", "Return", "Return"}), "Gloam: Possess, results");
    EXPECT_EQ(read_bytes(slot().path()), newer);
}

TEST_F(SoloMenus, OnAFullDiskSheStaysInHerRunAndCanTryAgain) {
    ASSERT_EQ(ask_for_run(7), "Gloam: Possess");
    app.frame(Seconds{0.1F});
    ASSERT_EQ(tap({"Escape", "Up", "Up"}), "Gloam: Possess, paused");
    {
        const FullDisk disk(100);
        push_tap("Return");
        app.frame({});
        EXPECT_EQ(slot().read().length, no_ticks);
    }
    ASSERT_EQ(tap(), "Gloam: Possess, paused");
    ASSERT_EQ(tap({"Return"}), "Gloam: main menu");
    EXPECT_GT(slot().read().length, no_ticks);
}

TEST_F(SoloMenus, ClosingTheWindowSavesTheRun) {
    ASSERT_EQ(ask_for_run(7), "Gloam: Possess");
    app.frame(Seconds{0.1F});
    SDL_Event closing{.type = SDL_QUIT};
    SDL_PushEvent(&closing);
    app.frame({});
    EXPECT_FALSE(app.is_running());
    EXPECT_GT(slot().read().length, no_ticks);
}

TEST_F(SoloMenus, AnAutopilotAndAMapsTryOutLeaveHerSaveAndRecordsAlone) {
    leave_a_saved_run();
    const std::string saved = read_bytes(slot().path());
    MatchOptions autopilot = options_from({}, 0);
    autopilot.autopilot = true;
    for (const MatchOptions& options : {autopilot, options_from({{"map", "cell_block"}}, 0)}) {
        ASSERT_EQ(ask_for_run(8, options), "Gloam: Possess");
        ASSERT_EQ(tap({"Escape", "Up", "Return", "Return"}), "Gloam: Possess, results");
        EXPECT_EQ(read_bytes(slot().path()), saved);
        EXPECT_FALSE(exists(home.path() / "records"));
    }
}

} // namespace
} // namespace gloam
