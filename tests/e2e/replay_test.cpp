#include "app/replays.hpp"
#include "drivers/eyes.hpp"
#include "drivers/frames.hpp"
#include "drivers/hands.hpp"
#include "drivers/process.hpp"
#include "match/replay_controls.hpp"
#include "support/matchers.hpp"

namespace gloam {
namespace {

class Replays : public testing::Test {
protected:
    Replays() { setenv("XDG_DATA_HOME", home.path().c_str(), 1); }
    ~Replays() override { unsetenv("XDG_DATA_HOME"); }

    // Its exit status. What it said on standard error is kept.
    int gloam(std::vector<std::string> words) {
        words.insert(words.begin(), built_program("gloam"));
        Process process(words, {"-uDISPLAY", "-uWAYLAND_DISPLAY", "-uSDL_VIDEODRIVER"});
        const int status = process.wait();
        said = process.err();
        return status;
    }

    static void tap(App& app, std::string_view key) {
        push_tap(key);
        app.frame({});
        app.frame({});
    }

    TemporaryFolder home;
    Path sample = GLOAM_SAMPLES "/curse-1.replay";
    Path file = home.path() / "match.replay";
    Path picture = home.path() / "moment.png";
    std::string said;
};

TEST_F(Replays, SimulateRecordsOneMatchOnly) {
    EXPECT_EQ(gloam({"simulate", "curse", "--matches", "2", "--record", file}), 2);
    EXPECT_THAT(said, mentions("one match"));
    ASSERT_EQ(gloam({"simulate", "curse", "--bots", "4", "--record", file}), 0);
    EXPECT_EQ(load_replay(file).session->playback()->highlights().size(), 3);
}

TEST_F(Replays, PlayRecordsAsFarAsItGoes) {
    ASSERT_EQ(gloam({"play", "curse", "--record", file, "--screenshot", picture, "--at", "1"}), 0);
    EXPECT_NEAR(seconds(load_replay(file).session->playback()->length()), 1, 0.1);
}

TEST_F(Replays, HoverIsRecordedByPlayAndBySimulateAndShownByReplay) {
    ASSERT_EQ(gloam({"play", "hover", "--record", file, "--screenshot", picture, "--at", "1"}), 0);
    EXPECT_NEAR(seconds(load_replay(file).session->playback()->length()), 1, 0.1);
    const Path minute = home.write("minute.toml", "[round]\nlength = 60\n");
    ASSERT_EQ(gloam({"simulate", "hover", "--bots", "2", "--rules", minute, "--record", file}), 0);
    EXPECT_EQ(load_replay(file).session->playback()->length(), std::chrono::minutes(1));
    std::filesystem::remove(picture);
    EXPECT_EQ(gloam({"replay", file, "--screenshot", picture, "--at", "60"}), 0) << said;
    EXPECT_THAT(read_bytes(picture), mentions("PNG"));
}

TEST_F(Replays, TheListOpensOneOfHoverWhoseEyesCanBeChanged) {
    save_replay("hover", read_bytes(GLOAM_SAMPLES "/hover-2.replay"));
    App app(Window::Kind::offscreen, Profile());
    app.go_to(replays_page());
    tap(app, "Return");
    ASSERT_EQ(app.stage.window.title(), "Gloam: Hover, replay");
    for (const char* const key : {"Right", "Right", "Right"}) tap(app, key);
    const Image of_all = kept_for_viewing(app.stage.window.read_frame());
    tap(app, "E");
    EXPECT_GT(changed(of_all, kept_for_viewing(app.stage.window.read_frame())), 0.01F);
}

TEST_F(Replays, ACutOffFileIsShownWithAWarningAndAnyOtherRefused) {
    const std::string whole = read_bytes(sample);
    write_file(file, whole.substr(0, whole.size() - 20));
    EXPECT_EQ(gloam({"replay", file, "--screenshot", picture, "--at", "9999"}), 0);
    EXPECT_THAT(said, mentions("match.replay", "cut off"));
    EXPECT_THAT(read_bytes(picture), mentions("PNG"));
    write_file(file, "Gloam replay, format 999\n");
    EXPECT_EQ(gloam({"replay", file}), 1);
    EXPECT_THAT(said, mentions("match.replay", "newer release"));
}

TEST_F(Replays, SavingNeverWritesOverAnother) {
    for (const char* const bytes : {"a", "b", "c"}) save_replay("curse", bytes);
    std::string all;
    for (const Path& saved : saved_replays()) all += read_bytes(saved);
    EXPECT_THAT(all, testing::UnorderedElementsAre('a', 'b', 'c'));
}

TEST_F(Replays, TheListOpensTheNewestAndStaysForADamagedOne) {
    const Path older = save_replay("curse", read_bytes(sample));
    std::filesystem::last_write_time(older, last_write_time(older) - std::chrono::hours(1));
    save_replay("curse", "junk");
    App app(Window::Kind::offscreen, Profile());
    app.go_to(replays_page());
    tap(app, "Return");
    EXPECT_EQ(app.stage.window.title(), "Gloam: replays");
    tap(app, "Down");
    tap(app, "Return");
    EXPECT_EQ(app.stage.window.title(), "Gloam: Curse, replay");
    tap(app, "Escape");
    EXPECT_EQ(app.stage.window.title(), "Gloam: replays");
}

TEST_F(Replays, TheBarPausesSeeksHurriesAndChangesEyes) {
    App app(Window::Kind::offscreen, Profile());
    OpenReplay replay = load_replay(sample);
    const ReplayControls& controls = *replay.session->playback();
    app.stage.begin_frame({});
    app.go_to(replay_page(app.stage, std::move(replay)));
    tap(app, "Up");
    app.frame(Seconds{0.1F});
    EXPECT_EQ(controls.time().count(), 12);
    tap(app, "Space");
    app.frame(Seconds{0.1F});
    tap(app, "Right");
    EXPECT_EQ(controls.time().count(), 12 + 5 * ticks_a_second);
    tap(app, "E");
    EXPECT_TRUE(controls.eyes() == Seat(0));
    push_click({640, 656});
    app.frame({});
    EXPECT_NEAR(seconds(controls.time()), seconds(controls.length()) / 2, 0.1);
}

} // namespace
} // namespace gloam
