#include "games/possess/bot/bot.hpp"
#include "games/possess/rules/play.hpp"
#include "games/possess/screen/soundscape.hpp"
#include "platform/audio_measures.hpp"

#include <gtest/gtest.h>

namespace gloam::possess {
namespace {

// A bot's fight with the Warden, as it comes out of the speakers.
struct OverheardFight {
    Samples listen(Seconds time) {
        Samples stereo;
        for (Ticks passed{}; passed < ticks(time); ++passed) {
            if (!is_paused) play_a_tick();
            sound.update(one_tick);
            std::ranges::copy(audio.render(one_tick), std::back_inserter(stereo));
        }
        return stereo;
    }

    void play_a_tick() {
        const Events events = step(setup, state, std::array{bot.think(view)});
        view = observe(setup, state, events, Seat(0));
        soundscape.take(view);
        soundscape.keep_up(view);
        for (const SoundCue& cue : soundscape.played()) last_played[cue.effect] = view.time;
        for (const Event& event : events) {
            const auto* moved = std::get_if<Moved>(&event);
            if (moved == nullptr || moved->who.is_her) continue;
            if (moved->moment == Moved::Moment::wound_up) {
                EXPECT_LT(view.time - last_played[std::string(name_of(moved->move)) + "_wind_up"],
                          Ticks(4));
                warned[moved->who.tag] = view.time;
            } else if (moved->moment == Moved::Moment::struck) {
                notices.push_back(view.time - warned.at(moved->who.tag));
            }
        }
    }

    Setup setup = make_setup(load_rules(), {load_room("wardens_court")});
    State state = start(setup, 1);
    View view = observe(setup, state, {}, Seat(0));
    Bot bot{setup, "normal", Random(1)};
    Audio audio = Audio::loopback();
    Sound sound{audio};
    Soundscape soundscape{setup, sound};
    bool is_paused = false;
    std::map<std::string, Ticks> last_played;
    std::map<Tag, Ticks> warned;
    std::vector<Ticks> notices; // from each wind-up's sound to its blow
};

TEST(PossessSound, InARealFightEveryBlowIsHeardComingAndNothingClips) {
    OverheardFight fight;
    const Samples heard = measures::kept_for_hearing("possess-fight", fight.listen(Seconds{15}));
    ASSERT_GE(fight.notices.size(), 3U);
    EXPECT_GE(std::ranges::min(fight.notices), ticks(Seconds{0.4F}));
    EXPECT_LT(measures::peak(heard), 0.95);
    EXPECT_NEAR(measures::decibels(heard), -23, 5);
    EXPECT_LT(measures::worst_click(measures::left(heard)), 0.03);
}

TEST(PossessSound, APauseLeavesOnlyItsOwnQuietLoop) {
    OverheardFight fight;
    const float playing = measures::decibels(fight.listen(Seconds{3}));
    fight.sound.pause();
    fight.is_paused = true;
    fight.listen(Seconds{1.5F}); // while the echoes die
    EXPECT_NEAR(measures::decibels(fight.listen(Seconds{1})), -34, 6);
    fight.audio.set_gains(1, 0);
    fight.listen(Seconds{2});
    EXPECT_LT(measures::decibels(fight.listen(Seconds{0.5F})), playing - 35);
}

} // namespace
} // namespace gloam::possess
