#include "e2e/sofa.hpp"
#include "platform/audio_measures.hpp"

#include <numeric>

namespace gloam {
namespace {

TEST_F(OnASofa, EachScreenLeadsOnAndBackAndSetUpsChoicesReachTheRound) {
    ASSERT_EQ(run(), "Gloam: start");
    ASSERT_EQ(tap({"Return"}), "Gloam: main menu");
    ASSERT_EQ(tap({"Escape"}), "Gloam: start");
    ASSERT_EQ(tap({"Return", "Down", "Return"}), "Gloam: Hover, set-up");
    ASSERT_EQ(tap({"Escape"}), "Gloam: main menu");
    ASSERT_EQ(tap({"Return"}), "Gloam: Hover, set-up");
    tap({"Up", "Up", "Right"}); // a longer round
    tap({"Up", "Right"});       // the next arena
    tap({"Up", "Up", "Left"});  // a bot fewer
    ASSERT_EQ(tap({"Down", "Down", "Down", "Down", "Down", "Return"}), "Gloam: Hover, controls");
    ASSERT_EQ(tap({"Return"}), "Gloam: Hover");
    const hover::Setup& setup = session().setup();
    EXPECT_EQ(setup.rules.round.length, Seconds{120});
    EXPECT_THAT(setup.seats, testing::SizeIs(5));
    EXPECT_NE(setup.arena.map_text, hover::load_arena({}, setup.rules).map_text);

    play(Seconds{3});
    ASSERT_EQ(tap({"Escape"}), "Gloam: Hover, paused");
    const Ticks paused_at = session().view(0).time;
    run(2);
    EXPECT_EQ(session().view(0).time, paused_at);
    ASSERT_EQ(tap({"Return"}), "Gloam: Hover");
    EXPECT_GT(session().view(0).time, paused_at);

    tap({"Escape", "Up", "Return"});
    ASSERT_EQ(run(), "Gloam: Hover, results");
    ASSERT_EQ(tap({"Return"}), "Gloam: Hover, results") << "the first press skips the ceremony";
    ASSERT_EQ(tap({"Left", "Left", "Return"}), "Gloam: main menu");
    EXPECT_TRUE(app.is_running());
    tap({"Up", "Up", "Up", "Return"}); // round to Quit
    EXPECT_FALSE(app.is_running());
}

// The mix moves on only while it is listened to.
class OnASofaWithSpeakers : public OnASofa {
protected:
    OnASofaWithSpeakers() : OnASofa(Audio::loopback()) { volume.music = 0; }

    Samples listen(Seconds time) { return measures::left(app.stage.audio.render(time)); }

    Volumes& volume = app.stage.preferences.volume;
};

// How far into a noise the end of what was heard is, to the sample, if it is near `about`.
std::ptrdiff_t reached_in(const Samples& noise, const Samples& heard, std::ptrdiff_t about) {
    constexpr std::ptrdiff_t compared = 1000;
    constexpr std::ptrdiff_t furthest = 200;
    std::pair<float, std::ptrdiff_t> best{};
    for (std::ptrdiff_t end = about - furthest; end <= about + furthest; ++end) {
        const float likeness = std::inner_product(heard.end() - compared, heard.end(),
                                                  noise.begin() + end - compared, 0.0F);
        best = std::max(best, {likeness, end});
    }
    return best.second;
}

TEST_F(OnASofaWithSpeakers, ThePauseMenuFreezesTheRoundsSoundsUnderItsLoopAndEachGoesOn) {
    constexpr Seconds stretch{0.25F};
    constexpr std::ptrdiff_t samples = sample_rate / 4;
    ASSERT_NO_FATAL_FAILURE(open_set_up_with_pads(1));
    ASSERT_NO_FATAL_FAILURE(begin_with_pads());
    const auto left_sounding = [&] {
        listen(Seconds{3}); // in which clicks and their echoes end
        return measures::peak(listen(stretch));
    };
    run(3);
    EXPECT_GT(left_sounding(), 0.02F) << "her engine";
    // Where a noise has got to can be told among any other sounds.
    const Samples noise = measures::hiss(Seconds{1}, 0.5F);
    app.stage.audio.play(app.stage.audio.add_clip(noise), {});
    const std::ptrdiff_t before = reached_in(noise, listen(stretch), samples);

    ASSERT_EQ(press(0, SDL_CONTROLLER_BUTTON_START), "Gloam: Hover, paused");
    EXPECT_LT(left_sounding(), 0.001F);
    volume.music = 1;
    run(3);
    EXPECT_GT(measures::peak(listen(stretch)), 0.01F) << "the pause loop";
    volume.music = 0;

    ASSERT_EQ(press(0), "Gloam: Hover");
    EXPECT_EQ(reached_in(noise, listen(stretch), 2 * samples), before + samples);
    EXPECT_GT(left_sounding(), 0.02F) << "her engine again";
}

} // namespace
} // namespace gloam
