#include "stage/sound.hpp"

#include "../platform/audio_measures.hpp"
#include "core/error.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <set>

namespace gloam::measures {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

// Everything here is dry, so that what has stopped is silent.
constexpr std::string_view dry_recipes = R"(
    [effects.siren]
    reverb = 0
    strands = [{ pitch = 300, glide = 12, hold = 3 }]
    [effects.hum]
    reverb = 0
    loop = 1
    strands = [{ pitch = 200, hold = 1 }]
    [instruments.pipe]
    strands = [{ held = true }]
    [music.tune]
    reverb = 0
    parts.only = { instrument = "pipe", notes = "C4 E4 G4 C5 E4 G4 C4 D4" }
    [music.pause]
    reverb = 0
    parts.only = { instrument = "pipe", notes = "A6" }
)";

// A Sound on a loopback device, run frame by frame.
class Hearer {
public:
    static constexpr Seconds frame{0.02F};

    explicit Hearer(std::string_view recipes = dry_recipes) { learn(recipes); }

    void learn(std::string_view recipes, std::string_view name = "first") {
        write_file(scratch_.folder / name / "recipes.toml", recipes);
        sound.load(scratch_.folder / name);
    }

    Samples listen(int frames, const auto& each_frame) {
        Samples stereo;
        for (int i = 0; i < frames; ++i) {
            each_frame();
            sound.update(frame);
            std::ranges::copy(audio.render(frame), std::back_inserter(stereo));
        }
        return stereo;
    }
    Samples listen(int frames) {
        return listen(frames, [] {});
    }

    Audio audio = Audio::loopback();
    Sound sound{audio};

private:
    struct Scratch {
        Path folder = Path(testing::TempDir()) / fmt::format("gloam-sound-{}", getpid());
        ~Scratch() {
            std::error_code ignored;
            std::filesystem::remove_all(folder, ignored);
        }
    } scratch_;
};

TEST(Sound, ASourceIsHeardFromWhereTheListenerStands) {
    Hearer listener;
    listener.sound.listen_from({50, 20}, false);
    listener.sound.play("siren", Source{.at = {45, 20}});
    const Samples heard = listener.listen(5);
    EXPECT_GT(rms(left(heard)), 2 * rms(right(heard)));
}

// Side by side on the screen, and far apart in the world.
constexpr std::array<Listener, 2> halves{{{{100, 0}, -1, 0}, {{0, 0}, 0, 1}}};

TEST(Sound, OnASharedScreenItIsPlayedOnceAsTheNearestHearsIt) {
    const auto level = [](std::span<const Listener> listeners) {
        Hearer listener;
        listener.sound.listen_from(listeners);
        listener.sound.play("siren", Source{.at = {0, 6}});
        return rms(listener.listen(10));
    };
    const float alone = level(std::array{Listener{}});
    EXPECT_GT(alone, 0.01);
    EXPECT_FLOAT_EQ(level(std::array<Listener, 4>{}), alone);
    EXPECT_FLOAT_EQ(level(std::array{Listener{{0, 14}}, Listener{}, Listener{{0, -3}}}), alone);
}

TEST(Sound, OnASharedScreenItComesFromWhereItShows) {
    const auto balance = [](Vec2 place) {
        Hearer listener;
        listener.sound.listen_from(halves);
        listener.sound.play("siren", Source{.at = place});
        const Samples heard = listener.listen(5);
        return decibels(right(heard)) - decibels(left(heard));
    };
    EXPECT_LT(balance({100, 0}), -3);
    EXPECT_GT(balance({0, 0}), 3);
    EXPECT_LT(balance({95, 0}), balance({100, 0}) - 3);
    EXPECT_GT(balance({105, 0}), balance({100, 0}) + 3);
    EXPECT_LT(balance({105, 0}), 0) << "on her right is still the screen's left";
}

TEST(Sound, ASoundThatPassesBetweenListenersNeverJumps) {
    const std::array<Listener, 2> close{{{{0, 0}, -1, 0}, {{10, 0}, 0, 1}}};
    for (int step = -50; step < 150; ++step) {
        const float x = static_cast<float>(step) / 10;
        EXPECT_NEAR(hearing_of({x, 3}, close).pan, hearing_of({x + 0.1F, 3}, close).pan, 0.03);
    }
}

TEST(Sound, ALoopFollowsItsSourcesPitchWithoutAClick) {
    Hearer listener;
    Source source;
    const auto keep = [&] { listener.sound.keep("hum", 7, source); };
    EXPECT_NEAR(brightness(left(listener.listen(20, keep))), 200, 3);
    const Samples rising = listener.listen(12, [&] {
        ++source.semitones;
        keep();
    });
    EXPECT_LT(worst_click(left(rising)), 0.002);
    EXPECT_NEAR(brightness(left(listener.listen(10, keep))), 400, 3);
}

TEST(Sound, PausingLeavesOnlyThePauseLoopAndTheMenus) {
    Hearer listener;
    listener.sound.play("siren");
    listener.sound.play_music("tune");
    listener.listen(10, [&] { listener.sound.keep("hum", 1); });
    listener.sound.pause();
    listener.sound.play("siren");
    listener.listen(1);
    EXPECT_NEAR(brightness(left(listener.listen(10))), 1760, 5);
    listener.sound.play_in_menu("siren");
    EXPECT_LT(brightness(left(listener.listen(10))), 1200);
}

TEST(Sound, ResumingGoesOnFromTheSameSample) {
    const auto heard_after = [](int paused_frames) {
        Hearer listener;
        const auto hum = [&] { listener.sound.keep("hum", 1); };
        listener.sound.play("siren");
        listener.sound.play_music("tune");
        listener.listen(10, hum);
        if (paused_frames > 0) listener.sound.pause();
        listener.listen(paused_frames);
        listener.sound.resume();
        listener.listen(15, hum); // while the pause loop fades
        return listener.listen(40, hum);
    };
    const Samples unbroken = heard_after(0);
    EXPECT_GT(rms(unbroken), 0.05);
    EXPECT_LT(difference(heard_after(37), unbroken), 0.0001);
}

TEST(Sound, ALoopSoundsWhileItIsKeptAndThenFades) {
    Hearer listener;
    const auto keep = [&] { listener.sound.keep("hum", 7, Source{}); };
    Samples heard = listener.listen(70, keep);
    EXPECT_GT(rms(std::span(heard).last(1000)), 0.02);
    std::ranges::copy(listener.listen(25), std::back_inserter(heard));
    EXPECT_EQ(peak(std::span(heard).last(1000)), 0);
    EXPECT_LT(worst_click(left(heard)), 0.002);
}

TEST(Sound, StoppingTheGamesSoundsWhilePausedEndsThemForGood) {
    Hearer listener;
    listener.sound.play("siren");
    listener.listen(5, [&] { listener.sound.keep("hum", 1); });
    listener.sound.pause();
    listener.sound.stop_game_sounds();
    listener.sound.resume();
    listener.listen(15); // while the pause loop fades
    EXPECT_EQ(peak(listener.listen(5)), 0);
}

TEST(Sound, MusicOutlastsAStallAndIsNotRestartedByBeingAskedFor) {
    Hearer steady;
    Hearer stalled;
    steady.sound.play_music("tune");
    steady.listen(30);
    stalled.listen(30, [&] { stalled.sound.play_music("tune"); });
    const Samples expected = steady.listen(20);
    EXPECT_GT(rms(expected), 0.01);
    EXPECT_LT(difference(stalled.audio.render(20 * Hearer::frame), expected), 0.0001);
}

TEST(Sound, StoppedMusicFadesAway) {
    Hearer listener;
    listener.sound.play_music("tune");
    listener.listen(10);
    listener.sound.stop_music();
    EXPECT_GT(rms(listener.listen(90)), 0.005);
    EXPECT_EQ(peak(listener.listen(5)), 0);
}

TEST(Sound, TheCursorNeverSoundsTheSameTwiceRunning) {
    Hearer listener;
    listener.sound.load("common/sound");
    std::vector<long> semitones;
    for (int move = 0; move < 12; ++move) {
        listener.sound.play_in_menu("cursor");
        listener.listen(2);
        semitones.push_back(
            std::lround(12 * std::log2(brightness(left(listener.listen(2))) / 440)));
        listener.listen(30);
    }
    EXPECT_EQ(std::ranges::adjacent_find(semitones), semitones.end());
    EXPECT_GE(std::set(semitones.begin(), semitones.end()).size(), 4U);
}

TEST(Sound, ASharedNameBelongsToTheFolderLastLoaded) {
    Hearer listener;
    listener.learn("effects.siren = { reverb = 0, strands = [{ pitch = 2000 }] }", "second");
    listener.sound.play("siren");
    EXPECT_NEAR(brightness(left(listener.listen(15))), 2000, 20);
    listener.learn(dry_recipes);
    listener.sound.play("siren");
    EXPECT_LT(brightness(left(listener.listen(5))), 400);
}

TEST(Sound, OneGamesNamesAreNotHeardInTheNext) {
    Hearer listener;
    listener.learn(R"(effects.zap.strands = [{}]
        instruments.pipe.strands = [{ held = true }]
        music.pause = { reverb = 0, parts.only = { instrument = "pipe", notes = "A4" } })",
                   "second");
    const auto pause_loop = [&] {
        listener.sound.pause();
        const float pitch = brightness(left(listener.listen(20)));
        listener.sound.resume();
        listener.listen(20);
        return pitch;
    };
    EXPECT_NEAR(pause_loop(), 440, 5);
    listener.learn("effects.zip.strands = [{}]", "third");
    EXPECT_NEAR(pause_loop(), 1760, 5);
    EXPECT_FALSE(listener.sound.has("zap"));
}

TEST(Sound, AGamesThemeIsItsOwnOrTheCommonOne) {
    const auto theme_of = [](std::string_view game) {
        Audio audio = Audio::loopback();
        Sound sound(audio);
        sound.load("common/sound");
        if (game.empty()) sound.play_music("menu");
        if (!game.empty()) sound.play_theme(game);
        sound.update(Seconds{1});
        return audio.render(Seconds{0.3F});
    };
    const Samples common = theme_of("");
    EXPECT_EQ(difference(theme_of("curse"), common), 0);
    EXPECT_EQ(difference(theme_of("soundless"), common), 0);
    for (const auto* game : {"possess", "campus", "squad"}) {
        const Samples own = theme_of(game);
        EXPECT_GT(rms(own), 0.01) << game;
        EXPECT_GT(difference(own, common), 0.02) << game;
    }
}

TEST(Sound, AnUnknownNameIsAnErrorEvenWhenMute) {
    Audio audio = Audio::silent();
    Sound sound(audio);
    sound.load("curse/sound");
    EXPECT_TRUE(sound.has("Swing"));
    EXPECT_FALSE(sound.has("swign"));
    sound.play("swing");
    sound.keep("night", 1);
    sound.play_music("curse");
    sound.update(Hearer::frame);
    EXPECT_THAT([&] { sound.play("swign"); },
                ThrowsMessage<Error>(AllOf(HasSubstr("swign"), HasSubstr("swing"))));
    EXPECT_THAT([&] { sound.play_music("polka"); }, ThrowsMessage<Error>(HasSubstr("polka")));
    EXPECT_THAT([&] { sound.load("curse/noise"); }, ThrowsMessage<Error>(HasSubstr("curse/noise")));
}

TEST(Sound, ABadRecipeIsAnErrorThatNamesTheCause) {
    const std::string pipe = "instruments.pipe.strands = [{}]\n[music.m.parts]\n";
    const std::vector<std::pair<std::string, std::string>> causes{
        {"\neffects.a.strands = [{ pich = 3 }]", "recipes.toml:2"},
        {"effects.a.strands = [{ pitch = 3 }]", "must be from 20 to 10000"},
        {"effects.a.strands = [{ wave = 'nosie' }]", "noise"},
        {"effects.a.loudness = -20", "needs at least one strand"},
        {"effects.a = { variants = [], strands = [{}] }", "from 1 to 8 variants"},
        {"effects.a.strands = [{ repeats = 100, decay = 20 }]", "too long"},
        {"effects.a.strands = [{ repeats = 100, fade = 2 }]", "lower its fade"},
        {"music.m.tempo = 90", "needs at least one part"},
        {pipe + "a = { instrument = 'pype', notes = 'C4' }", "pype"},
        {pipe + "a = { instrument = 'pipe', notes = '. | .' }", "needs notes"},
        {pipe + "a = { instrument = 'pipe', notes = 'C4 | H4' }", "in bar 2"},
        {pipe + "a = { instrument = 'pipe', notes = '!' }", "in bar 1"},
        {pipe + "a = { instrument = 'pipe', notes = 'x|x' }\n" +
             "b = { instrument = 'pipe', notes = 'x|x|x' }",
         "don't fit evenly"}};
    Hearer listener;
    for (const auto& bad : causes) {
        EXPECT_THAT([&] { listener.learn(bad.first, "bad"); },
                    ThrowsMessage<Error>(HasSubstr(bad.second)));
    }
    EXPECT_TRUE(listener.sound.has("siren"));
}

} // namespace
} // namespace gloam::measures
