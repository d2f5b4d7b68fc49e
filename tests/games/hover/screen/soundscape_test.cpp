#include "games/hover/screen/soundscape.hpp"

#include "games/hover/support/scene.hpp"
#include "platform/audio_measures.hpp"
#include "stage/stage.hpp"

#include <gtest/gtest.h>

namespace gloam::hover {
namespace {

using measures::brightness;
using measures::decibels;
using measures::peak;

const std::vector<Pose> far_apart{{{20, 30}}, {{100, 30}}};
constexpr Rect left_of_screen{{0, 0}, {screen_size.x / 2, screen_size.y}};
constexpr Rect right_of_screen{{screen_size.x / 2, 0}, screen_size};
constexpr float audible = 0.02F;

// Synthesising the effects is most of a test's time, so its rounds take turns at one of these.
struct Amplifier {
    Audio audio = Audio::loopback();
    Sound sound{audio};
};

// A staged round as it comes out of the speakers, with the music turned down.
struct Speakers {
    explicit Speakers(Amplifier& amplifier, const std::vector<Pose>& craft = far_apart,
                      const Setting& setting = {})
        : scene(craft, setting), audio(amplifier.audio), sound(amplifier.sound) {
        audio.set_gains(1, 0);
        sound.stop_game_sounds();
        // The last round's echo dies away.
        for (int i = 0; i < 30 && peak(audio.render(0.1s)) > 0.0001F; ++i) sound.update(0.1s);
    }

    // Only what the next ticks' events and changes set off, with no engines.
    Samples cues(Seconds time, const std::function<void()>& each_tick = {}) {
        Samples stereo;
        for (Ticks passed{}; passed < ticks(time); ++passed) {
            if (each_tick) each_tick();
            sound.update(one_tick);
            std::ranges::copy(audio.render(one_tick), std::back_inserter(stereo));
        }
        return stereo;
    }
    Samples told(const Event& event) {
        View view = scene.view(ada);
        view.events = {event};
        soundscape.take(view, ears);
        return cues(0.8s);
    }
    // Only the loops, of a round that stands still.
    Samples loops(Seconds time) {
        return cues(time, [&] { soundscape.keep_up(scene.view(ada), ears, one_tick); });
    }
    void tick() {
        scene.step();
        soundscape.take(scene.view(ada), ears);
    }
    Samples play(Seconds time) {
        return cues(time, [&] {
            tick();
            soundscape.keep_up(scene.view(ada), ears, one_tick);
        });
    }

    Scene scene;
    std::vector<Ears> ears{{ada}};
    Audio& audio;
    Sound& sound;
    Soundscape soundscape{scene.setup(), sound};
};

class SoundscapeTest : public testing::Test {
protected:
    Amplifier amplifier;
};

// How much louder the right is than the left.
float balance_of(const Samples& stereo) {
    return decibels(measures::right(stereo)) - decibels(measures::left(stereo));
}

TEST_F(SoundscapeTest, EveryDeedAndEveryHitIsHeard) {
    Speakers speakers(amplifier);
    const auto expect_heard = [&](const Event& event, std::string_view name) {
        EXPECT_GT(peak(speakers.told(event)), audible) << name;
        speakers.sound.stop_game_sounds();
        speakers.cues(0.6s);
        EXPECT_LT(peak(speakers.cues(0.1s)), audible / 2) << "the next must be heard by itself";
    };
    const Vec2 near{22, 30};
    for (std::size_t kind = 0; kind < names_of(Deed::Kind{}).size(); ++kind) {
        for (const float strength : {3.0F, 14.0F}) {
            const Deed deed{static_cast<Deed::Kind>(kind), bea, near, strength};
            expect_heard(deed, sound_of(deed));
        }
    }
    for (const Weapon weapon : {Weapon::rocket, Weapon::spikes, Weapon::flame})
        expect_heard(Hit{bea, bea, weapon, near}, "a rival's hit");
    expect_heard(Hit{.by = bea, .target = bea, .at = {100, 30}, .first_blood = true}, "far off");
    for (const auto* name : {"count", "go", "award", "points_tick", "drumroll", "winner"})
        EXPECT_TRUE(speakers.sound.has(name)) << name;
}

TEST_F(SoundscapeTest, AHarderKnockIsLouder) {
    float softer = -60;
    for (const float strength : {2.0F, 7.0F, 14.0F}) {
        const float level =
            decibels(Speakers(amplifier).told(Deed{Deed::Kind::hit_wall, ada, {20, 30}, strength}));
        EXPECT_GT(level, softer + 3) << strength;
        softer = level;
    }
}

TEST_F(SoundscapeTest, AGainRisesWithTheStreakAndALongStreakLostIsWorseThanAHit) {
    float lower = 0;
    for (const int streak : {1, 2, 3, 6}) {
        Speakers speakers(amplifier);
        speakers.scene[ada].streak = streak;
        const float pitch = brightness(
            measures::left(speakers.told(Hit{.by = ada, .target = bea, .at = {100, 30}})));
        EXPECT_GT(pitch, lower * 1.08F) << streak;
        lower = pitch;
    }
    const auto aftermath = [&](int streak) {
        Speakers speakers(amplifier);
        speakers.told(Hit{.by = bea, .target = ada, .at = {20, 30}, .streak_ended = streak});
        return decibels(speakers.cues(0.5s));
    };
    EXPECT_GT(aftermath(5), aftermath(0) + 12);
}

TEST_F(SoundscapeTest, SheIsToldWhenAnAbilityIsRefusedAndWhenItIsReady) {
    Speakers speakers(amplifier);
    const auto ticking = [&] { speakers.tick(); };
    speakers.tick();
    speakers.soundscape.answer(speakers.scene.view(ada), ada, {.rocket = true});
    speakers.scene[ada].rocket_cooldown = Spell::starting(no_ticks, 1s);
    speakers.scene[bea].rocket_cooldown = Spell::starting(no_ticks, 0.5s);
    EXPECT_LT(peak(speakers.cues(0.9s, ticking)), 0.001);
    EXPECT_GT(peak(speakers.cues(0.2s, ticking)), audible);

    Speakers refused(amplifier);
    refused.tick();
    refused.scene[ada].dash_cooldown = Spell::starting(no_ticks, 1s);
    refused.soundscape.answer(refused.scene.view(ada), ada, {.dash = Way::left});
    EXPECT_GT(peak(refused.cues(0.2s)), audible);
}

TEST_F(SoundscapeTest, ATankThatRunsDryCoughsAndAButtonLetGoDoesNot) {
    const auto as_it_ends = [&](Seconds fuel) {
        Speakers speakers(amplifier);
        speakers.scene[ada].fuel = fuel;
        speakers.scene.press(ada, {.flame = true});
        speakers.scene.hold(ada, {.flame = true});
        speakers.cues(0.2s, [&] { speakers.tick(); });
        speakers.scene.hold(ada, {});
        return peak(speakers.cues(0.2s, [&] { speakers.tick(); }));
    };
    EXPECT_GT(as_it_ends(0.2s), audible);
    EXPECT_LT(as_it_ends(2s), 0.001);
}

TEST_F(SoundscapeTest, TheLastTenSecondsAreCountedAndTheHornSoundsOnce) {
    Speakers speakers(amplifier);
    const auto ticking = [&] { speakers.tick(); };
    speakers.scene.state().time = ticks(speakers.scene.rules().round.length - 12s) - 2 * one_tick;
    EXPECT_LT(peak(speakers.cues(2s, ticking)), 0.001);
    for (int left = 10; left > 0; --left) {
        EXPECT_GT(peak(speakers.cues(0.5s, ticking)), 3 * audible) << left;
        EXPECT_LT(peak(speakers.cues(0.5s, ticking)), audible) << left;
    }
    EXPECT_GT(decibels(speakers.play(1s)), -24);
    speakers.play(2s);
    EXPECT_LT(peak(speakers.play(0.2s)), audible);
}

TEST_F(SoundscapeTest, AnEnginesPitchFollowsItsSpeedAndIsHigherInABoost) {
    const auto heard_at = [&](float speed, bool boosted) {
        Speakers speakers(amplifier);
        speakers.scene[ada].motion.velocity = {speed, 0};
        if (boosted) speakers.scene[ada].boost = Spell::starting(no_ticks, 20s);
        speakers.loops(0.8s);
        return measures::left(speakers.loops(1s));
    };
    const Samples idling = heard_at(0, false);
    const auto semitones_up = [&](const Samples& heard) {
        return 12 * std::log2(brightness(heard) / brightness(idling));
    };
    const Samples flat_out = heard_at(14, false);
    EXPECT_NEAR(semitones_up(heard_at(7, false)), 6, 1);
    EXPECT_NEAR(semitones_up(flat_out), 12, 1);
    EXPECT_NEAR(semitones_up(heard_at(14, true)), 15, 1);
    EXPECT_GT(decibels(flat_out), decibels(idling) + 4);
}

TEST_F(SoundscapeTest, AnEngineRevsUpAndDiesAwayWithoutAClick) {
    Speakers speakers(amplifier);
    Samples heard = speakers.play(2.5s);
    const float idling = decibels(heard);
    speakers.scene.hold(ada, {.push = {1, 0}});
    std::ranges::copy(speakers.play(3s), std::back_inserter(heard));
    EXPECT_GT(decibels(std::span(heard).last(sample_rate)), idling + 5);
    speakers.scene.hold(ada, {});
    std::ranges::copy(speakers.play(2.5s), std::back_inserter(heard));
    EXPECT_LT(measures::worst_click(measures::left(measures::kept_for_hearing("revving", heard))),
              0.002);
}

TEST_F(SoundscapeTest, RocketsAndTrailsAreHeardWhileTheyLast) {
    const auto level = [&](bool rocket, bool flame) {
        Speakers speakers(amplifier);
        State& state = speakers.scene.state();
        if (rocket) state.rockets.push_back({bea, {22, 30}});
        if (flame) state.flames.edit().push_back({bea, {21, 30}});
        return decibels(speakers.loops(1s));
    };
    EXPECT_GT(level(true, false), level(false, false) + 3);
    EXPECT_GT(level(false, true), level(false, false) + 2);
}

TEST_F(SoundscapeTest, EachHalfOfTheScreenSoundsFromItsOwnSide) {
    for (const Seat seat : {ada, bea}) {
        Speakers speakers(amplifier);
        speakers.ears = {{ada, right_of_screen}, {bea, left_of_screen}};
        const Samples heard = speakers.told(Deed{Deed::Kind::fired, seat, far_apart[seat].at});
        EXPECT_GT(balance_of(heard) * (seat == ada ? 1 : -1), 3);
    }
}

TEST_F(SoundscapeTest, HerOwnCraftIsLouderThanARivalAndAnOnlookerHearsThemAll) {
    const auto shot = [&](Seat by, Vec2 at, std::vector<Ears> ears) {
        Speakers speakers(amplifier);
        speakers.ears = std::move(ears);
        return speakers.told(Deed{Deed::Kind::fired, by, at});
    };
    EXPECT_GT(decibels(shot(ada, {20, 30}, {{ada}})), decibels(shot(bea, {20, 30}, {{ada}})) + 4);
    EXPECT_LT(peak(shot(bea, {115, 55}, {{ada}})), 0.001);
    EXPECT_GT(peak(shot(bea, {115, 55}, {})), audible);
}

TEST_F(SoundscapeTest, FourPeoplesEnginesAreNoLouderThanOnes) {
    const std::vector<Pose> corners{{{10, 5}}, {{110, 5}}, {{10, 55}}, {{110, 55}}};
    Speakers four(amplifier, corners);
    four.ears = {{ada}, {bea}, {cleo}, {dot}};
    const float together = decibels(four.loops(3s));
    EXPECT_NEAR(together, decibels(Speakers(amplifier, corners).loops(3s)), 2);
}

TEST_F(SoundscapeTest, ABrawlOfEightNeitherClipsNorRunsOutOfVoices) {
    std::vector<Pose> ring;
    ring.reserve(most_seats);
    for (std::size_t i = 0; i < most_seats; ++i) {
        const float angle = static_cast<float>(i) * full_turn / most_seats;
        ring.push_back({Vec2(20, 15) + 9.0F * heading(angle), angle + pi});
    }
    Speakers speakers(amplifier, ring, {.size = {40, 30}});
    speakers.audio.set_gains(1, 1);
    speakers.ears = {{ada, left_of_screen},
                     {bea, right_of_screen},
                     {cleo, left_of_screen},
                     {dot, right_of_screen}};
    speakers.scene.state().time = ticks(speakers.scene.rules().round.length - 11s);
    Random random(3);
    Samples heard;
    std::size_t most_voices = 0;
    while (!speakers.scene.state().outcome) {
        for (std::size_t i = 0; i < most_seats; ++i) {
            const auto now_and_then = [&] { return random.unit() < 0.15F; };
            speakers.scene.hold(Seat(i),
                                {{1, 0},
                                 random.spread(1),
                                 now_and_then(),
                                 now_and_then(),
                                 now_and_then(),
                                 now_and_then() ? std::optional(Way::ahead) : std::nullopt});
        }
        std::ranges::copy(speakers.play(0.25s), std::back_inserter(heard));
        std::size_t voices = 0;
        for (std::uint32_t id = 1; id < 2000; ++id)
            voices += speakers.audio.is_playing(Voice{id}) ? 1 : 0;
        most_voices = std::max(most_voices, voices);
    }
    measures::kept_for_hearing("brawl", heard);
    EXPECT_GE(speakers.scene.events<Hit>().size(), 5U);
    EXPECT_LE(peak(heard), 1.001);
    const auto is_near_the_top = [](float sample) { return std::abs(sample) > 0.9F; };
    EXPECT_LT(std::ranges::count_if(heard, is_near_the_top), sample_rate / 500)
        << "the limiter should hardly ever be needed";
    EXPECT_NEAR(decibels(heard), -20, 4);
    EXPECT_LT(most_voices, Audio::most_voices);
}

TEST_F(SoundscapeTest, TheMusicRisesWithHerStreakAndForTheLastHalfMinute) {
    Speakers speakers(amplifier);
    const auto heat = [&] {
        speakers.loops(one_tick);
        return speakers.soundscape.heat();
    };
    speakers.scene[bea].streak = 9;
    EXPECT_EQ(heat(), 0);
    speakers.scene[ada].streak = 2;
    EXPECT_GT(heat(), 0);
    speakers.scene[ada].streak = 20;
    const float streaking = heat();
    speakers.scene[ada].streak = 0;
    speakers.scene.state().time = ticks(speakers.scene.rules().round.length - 31s);
    EXPECT_EQ(heat(), 0);
    speakers.scene.state().time += ticks(1s);
    EXPECT_GT(heat(), streaking);
}

// The echo of what was heard before a pause dies away in it, and that of the pause loop after it.
TEST(Soundscape, AfterAPauseAShotAndAnEngineGoOnFromTheSameSample) {
    const auto heard_after = [](Seconds paused) {
        Amplifier fresh;
        Speakers speakers(fresh);
        speakers.scene.hold(ada, {.push = {1, 0}});
        speakers.play(0.7s);
        speakers.sound.play("jets", 8); // once, and with hardly an echo
        speakers.play(0.1s);
        if (paused > 0s) {
            speakers.sound.pause();
            speakers.cues(0.1s);
            EXPECT_LT(peak(speakers.cues(paused)), 0.005);
            speakers.sound.resume();
            // The frame in which she continues plays no tick.
            speakers.sound.update(one_tick);
        }
        speakers.play(one_tick); // while the mixer fades them in
        return speakers.play(1s);
    };
    const Samples unbroken = heard_after(0s);
    const Samples resumed = heard_after(0.7s);
    EXPECT_GT(peak(unbroken), 0.2);
    EXPECT_LT(measures::difference(resumed, unbroken), 0.005);
    EXPECT_GT(measures::difference(std::span(resumed).subspan(2), unbroken), 0.02)
        << "a slip of one sample must show";
}

TEST_F(SoundscapeTest, APauseHasItsOwnLoopAndLeavingStopsTheEngines) {
    Speakers speakers(amplifier);
    speakers.play(0.5s);
    speakers.audio.set_gains(1, 1);
    speakers.sound.pause();
    EXPECT_GT(peak(speakers.cues(1s)), audible);
    speakers.audio.set_gains(1, 0);
    speakers.sound.resume();
    speakers.sound.stop_game_sounds();
    speakers.cues(2.5s);
    EXPECT_LT(peak(speakers.cues(0.2s)), 0.001);
}

TEST(Soundscape, ThePlayersVolumesApplyToEnginesCuesAndMusic) {
    const Scene scene(far_apart);
    const auto level = [&](Stage& stage, Volumes volumes) {
        stage.preferences.volume = volumes;
        Soundscape soundscape(scene.setup(), stage.sound);
        stage.begin_frame(0.25s);
        stage.sound.play_in_menu("award");
        stage.sound.play("go");
        soundscape.keep_up(scene.view(ada), std::array{Ears{ada}}, stage.elapsed);
        stage.end_frame();
        return measures::rms(stage.audio.render(0.25s));
    };
    const auto afresh = [&](Volumes volumes) {
        Stage stage(Window::Kind::offscreen, Audio::loopback());
        return level(stage, volumes);
    };
    const float full = afresh({});
    EXPECT_NEAR(afresh({.master = 0.5F}) / full, 0.25, 0.01);

    Stage stage(Window::Kind::offscreen, Audio::loopback());
    EXPECT_LT(level(stage, {.music = 0, .effects = 0}), 0.0001);
    stage.sound.pause();
    EXPECT_LT(level(stage, {.music = 0, .effects = 0}), 0.0001);
    stage.sound.resume();
    const float music = level(stage, {.effects = 0});
    EXPECT_GT(music, 0.005);
    EXPECT_LT(music, full / 2);
}

} // namespace
} // namespace gloam::hover
