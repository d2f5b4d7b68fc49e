#include "platform/audio.hpp"

#include "audio_measures.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace gloam::measures {
namespace {

constexpr Seconds hiss_time{0.2F};

Samples hiss_heard_with(const Playback& playback) {
    Audio audio = Audio::loopback();
    audio.play(audio.add_clip(hiss(hiss_time, 0.3F)), playback);
    return audio.render(hiss_time);
}

// In dB, how much louder the left is than the right.
float lean_from(Vec2 offset) {
    const Samples heard = hiss_heard_with({.offset = offset});
    return decibels(left(heard)) - decibels(right(heard));
}

TEST(Audio, LeftIsLeftAndRightIsRight) {
    EXPECT_GT(lean_from({-8, 0}), 8);
    EXPECT_LT(lean_from({8, 0}), -8);
    EXPECT_NEAR(lean_from({0, 8}), 0, 0.1);
    EXPECT_NEAR(lean_from({0, -8}), 0, 0.1);
}

TEST(Audio, ANearSoundLeansOnlyALittleAndNoneLeavesAnEarEmpty) {
    EXPECT_GT(lean_from({-0.5F, 0}), 0.5);
    EXPECT_LT(lean_from({-0.5F, 0}), 4);
    EXPECT_LT(lean_from({-12, 0}), 20);
}

TEST(Audio, FarIsQuieterAndOutOfRangeIsSilent) {
    const auto from = [](float far) { return rms(hiss_heard_with({.offset = {0, far}})); };
    EXPECT_LT(from(6), from(1) / 2);
    EXPECT_LT(from(12), from(6) / 2);
    EXPECT_GT(from(12), from(1) / 20);
    EXPECT_EQ(from(16), 0);
}

TEST(Audio, MuffledIsDullerButStillHeard) {
    const Samples muffled = left(hiss_heard_with({.muffled = true}));
    EXPECT_LT(brightness(muffled), brightness(left(hiss_heard_with({}))) / 3);
    EXPECT_GT(rms(muffled), 0.01);
}

TEST(Audio, VolumeAboveOneIsLouder) {
    EXPECT_NEAR(rms(hiss_heard_with({.volume = 2})) / rms(hiss_heard_with({})), 2, 0.05);
}

TEST(Audio, EchoesLastLongerOutdoors) {
    const auto tail = [](bool indoors) {
        Audio audio = Audio::loopback();
        audio.set_indoors(indoors);
        audio.play(audio.add_clip(hiss(hiss_time, 0.3F)), {.reverb = 1});
        audio.render(Seconds{0.6F});
        return rms(audio.render(Seconds{0.2F}));
    };
    EXPECT_GT(tail(false), 5 * tail(true));
}

TEST(Audio, ACrowdedMixDoesNotClip) {
    Audio audio = Audio::loopback();
    const Clip clip = audio.add_clip(hiss(hiss_time, 0.85F));
    for (std::size_t i = 0; i < Audio::most_voices; ++i) audio.play(clip, {.reverb = 1});
    const float highest = peak(audio.render(hiss_time));
    EXPECT_LE(highest, 1.001);
    EXPECT_GT(highest, 0.5);
}

TEST(Audio, WithEveryVoiceTakenTheLeastImportantIsDropped) {
    Audio audio = Audio::loopback();
    const Clip clip = audio.add_clip(hiss(hiss_time, 0.1F));
    const Voice near = audio.play(clip, {});
    const Voice far = audio.play(clip, {.offset = {10, 0}});
    for (std::size_t i = 2; i < Audio::most_voices; ++i) audio.play(clip, {});

    EXPECT_EQ(audio.play(clip, {.importance = 0.01F}), Voice::none);
    const Voice urgent = audio.play(clip, {.importance = 10});
    audio.update(Seconds{0.1F});
    EXPECT_TRUE(audio.is_playing(urgent));
    EXPECT_TRUE(audio.is_playing(near));
    EXPECT_FALSE(audio.is_playing(far));
}

TEST(Audio, AVoiceIsFreedWhenItsClipEnds) {
    Audio audio = Audio::loopback();
    const Voice voice = audio.play(audio.add_clip(hiss(hiss_time, 0.1F)), {});
    EXPECT_TRUE(audio.is_playing(voice));
    audio.render(2 * hiss_time);
    audio.update(2 * hiss_time);
    EXPECT_FALSE(audio.is_playing(voice));
}

TEST(Audio, AStreamThatRanDryGoesOnWithoutRepeatingItself) {
    Audio audio = Audio::loopback();
    const Voice stream = audio.open_stream({});
    audio.queue(stream, hiss(hiss_time, 0.5F));
    audio.render(hiss_time);
    audio.queue(stream, hiss(hiss_time, 0.1F));
    EXPECT_EQ(audio.queued_blocks(stream), 1U);
    EXPECT_NEAR(peak(audio.render(hiss_time)), 0.1, 0.03);
}

[[noreturn]] void use_and_exit(Audio audio) {
    const Voice voice = audio.play(audio.add_clip(hiss(hiss_time, 0.5F)), {});
    audio.queue(audio.open_stream({}), hiss(hiss_time, 0.5F));
    audio.fade_out(voice, hiss_time);
    audio.pause(Bus::game);
    audio.resume(Bus::game);
    audio.set_indoors(true);
    audio.update(hiss_time);
    std::_Exit(audio.is_mute() && peak(audio.render(hiss_time)) == 0 ? 0 : 1);
}

// OpenAL reads its environment once, so this needs a fresh process. The file writer, given no
// file, is a driver without a device.
Audio audio_without_a_device() {
    setenv("ALSOFT_DRIVERS", "wave", 1);
    setenv("ALSOFT_LOGLEVEL", "3", 1);
    return {};
}

TEST(AudioDeathTest, NoDeviceGivesOneWarningAndPlaysOn) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(use_and_exit(audio_without_a_device()), testing::ExitedWithCode(0),
                "^gloam: warning: no sound device[^\n]*\n$");
}

TEST(AudioDeathTest, ASilentOneSaysNothing) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(use_and_exit(Audio::silent()), testing::ExitedWithCode(0), "^$");
}

} // namespace
} // namespace gloam::measures
