#include "games/possess/screen/soundscape.hpp"

#include "platform/audio_measures.hpp"
#include "stage/music.hpp"
#include "stage/synth.hpp"

#include <gmock/gmock.h>

namespace gloam::possess {
namespace {

using namespace std::chrono_literals;
using measures::decibels;
using testing::Contains;

template <class Enum> std::vector<Enum> each_value() {
    std::vector<Enum> all(names_of(Enum{}).size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Enum>(i);
    return all;
}

template <class Enum> std::string word_for(Enum value) {
    return std::string(names_of(value)[static_cast<std::size_t>(value)]);
}

Setup cell_block_alone() {
    Setup setup;
    setup.rooms.entry("cell_block") = load_room("cell_block");
    return setup;
}

// A View that is staged by hand, and what is heard of it with the music turned down.
struct Earful {
    explicit Earful(Audio device = Audio::silent()) : audio(std::move(device)) {
        audio.set_gains(1, 0);
        view.figures = {{.is_her = true, .at = here, .radius = 0.3F}};
        view.clock = {.witch = {100, 100}, .left = 200s};
    }

    [[nodiscard]] Who body(Kind kind, Vec2 offset, Decay decay = Decay::fresh) const {
        return {.tag = 1,
                .kind = kind,
                .decay = decay,
                .is_her = offset == Vec2(),
                .at = here + offset};
    }

    // The effects that one tick sets off. With `stands_still`, as when an offer is open.
    std::vector<std::string> tick(Events events = {}, bool stands_still = false) {
        if (!stands_still) ++view.time;
        view.events = std::move(events);
        soundscape.take(view);
        std::vector<std::string> effects;
        for (const SoundCue& cue : soundscape.played()) effects.push_back(cue.effect);
        return effects;
    }
    int count(std::string_view start, Seconds time) {
        int times = 0;
        for (Ticks passed{}; passed < ticks(time); ++passed) {
            for (const std::string& effect : tick()) times += effect.starts_with(start) ? 1 : 0;
        }
        return times;
    }
    Samples listen(Seconds time, const std::function<void()>& each_tick = {}) {
        Samples stereo;
        for (Ticks passed{}; passed < ticks(time); ++passed) {
            if (each_tick) each_tick();
            sound.update(one_tick);
            std::ranges::copy(audio.render(one_tick), std::back_inserter(stereo));
        }
        return stereo;
    }
    Samples told(Events events, Seconds time) {
        sound.stop_game_sounds();
        listen(0.6s);
        for (int i = 0; i < 60; ++i) tick({}, true);
        tick(std::move(events), true);
        return listen(time);
    }
    void wear_host(Seconds left) { view.clock = {{100, 100}, Pool{left / 50s, 1}, 0, 0.02F, left}; }

    Setup setup = cell_block_alone();
    Vec2 here = setup.rooms.begin()->entry;
    View view{.where = {.room = Id<Room>(0)}};
    Audio audio;
    Sound sound{audio};
    Soundscape soundscape{setup, sound};
};

Events every_event(const Earful& ear) {
    const Who ogre = ear.body(Kind::ogre, {3, 0});
    Events all{Entered{}, Upgraded{}, Salvaged{}, Hit{.target = ogre, .blocked = true},
               Hit{.target = ear.body(Kind::mage, {}), .blocked = true}};
    for (const Move move : each_value<Move>()) {
        using enum Moved::Moment;
        for (const auto moment : {wound_up, struck, landed, spoiled}) {
            if (move > Move::blink || moment == struck) all.emplace_back(Moved{ogre, move, moment});
        }
        all.emplace_back(Hit{.target = ogre, .with = move, .fatal = true});
    }
    for (const Kind kind : each_value<Kind>()) {
        for (const Decay decay : each_value<Decay>()) {
            const Who who = ear.body(kind, {}, decay);
            all.insert(all.end(), {Hit{who}, Moved{who, Move::blink, Moved::Moment::landed},
                                   Sign{Sign::What::decayed, who}, Sign{Sign::What::phase, who}});
            if (kind != Kind::witch) all.insert(all.end(), {Died{who}, Died{who, true}});
            if (is_host(kind)) all.emplace_back(Possessed{who});
        }
    }
    for (const auto way : {Left::Way::stepped_out, Left::Way::jumped, Left::Way::thrown_out})
        all.emplace_back(Left{ogre, way});
    for (const auto kind : each_value<MissileKind>()) all.emplace_back(MissileEnded{kind, ogre.at});
    for (const auto kind : each_value<HazardKind>())
        all.emplace_back(HazardSprang{kind, {.at = ogre.at}});
    for (int what = 0; what <= static_cast<int>(Sign::What::dread); ++what)
        all.emplace_back(Sign{static_cast<Sign::What>(what), ogre});
    return all;
}

TEST(PossessSound, EveryEventHasEffectsThatExist) {
    const Earful ear;
    for (const Event& event : every_event(ear)) {
        SoundCues cues;
        add_cues(cues, event, ear.view);
        EXPECT_FALSE(cues.empty()) << event.index();
        for (const SoundCue& cue : cues) EXPECT_TRUE(ear.sound.has(cue.effect)) << cue.effect;
    }
    for (const Level level : each_value<Level>()) {
        for (const char* ending : {"_air", "_near", "_far"})
            EXPECT_TRUE(ear.sound.has(word_for(level) + ending)) << word_for(level) << ending;
    }
}

TEST(PossessSound, EveryWindUpIsNearItsLoudestWithinAQuarterOfASecond) {
    Recipes recipes = load_recipes(data_path("possess/sound"));
    for (const Move move : each_value<Move>()) {
        if (move <= Move::blink) continue;
        const Samples samples = synthesise(recipes.effects.entry(word_for(move) + "_wind_up"), 0);
        const std::size_t early = std::min<std::size_t>(samples.size(), sample_rate / 4);
        EXPECT_GT(loudness_of(std::span(samples).first(early)), -23) << word_for(move);
    }
}

// The energy in each of six octaves, in dB below the whole: roughly, a sound's colour.
std::array<float, 6> colour_of(const Samples& mono) {
    std::array<float, 6> octaves{};
    for (std::size_t i = 0; i < octaves.size(); ++i) {
        const float rate = 2 * std::sin(pi * 125 * static_cast<float>(1U << i) / sample_rate);
        Samples band{0};
        float low = 0;
        for (const float sample : mono) {
            low += rate * band.back();
            band.push_back(band.back() + rate * (sample - low - band.back() / 2));
        }
        octaves[i] = decibels(band) - decibels(mono);
    }
    return octaves;
}

TEST(PossessSound, EachKindsWindUpHasItsOwnColour) {
    Recipes recipes = load_recipes(data_path("possess/sound"));
    std::map<std::string, std::array<float, 6>> colours;
    for (const std::string move : {"knife", "lance", "club", "thorn", "bite", "bolt"})
        colours[move] = colour_of(synthesise(recipes.effects.entry(move + "_wind_up"), 0));
    for (const auto& [one, here] : colours) {
        for (const auto& [other, there] : colours) {
            if (one < other) {
                EXPECT_GT(measures::difference(here, there), 4) << one << ' ' << other;
            }
        }
    }
}

TEST(PossessSound, AHostSoundsFlatterAndMoreRottenWithEachStage) {
    const Earful ear;
    for (const Kind kind : host_kinds) {
        float higher = 1;
        for (const Decay decay : each_value<Decay>()) {
            SoundCues cues;
            add_cues(cues, Moved{ear.body(kind, {}, decay), Move::club, Moved::Moment::struck},
                     ear.view);
            EXPECT_LE(cues.back().source.semitones, higher - 1);
            higher = cues.back().source.semitones;
            EXPECT_EQ(cues.front().effect,
                      decay == Decay::fresh ? "club" : word_for(kind) + "_" + word_for(decay));
        }
    }
}

TEST(PossessSound, AFailingHostLimps) {
    const auto unevenness = [](Decay decay) {
        Earful ear;
        Figure& her = ear.view.figures.front();
        her = {.kind = Kind::guard,
               .is_her = true,
               .at = ear.here,
               .velocity = {4, 0},
               .decay = decay};
        std::vector<float> steps;
        for (int tick = 0; tick < 120; ++tick) {
            if (ear.count("guard_step", one_tick) > 0) steps.push_back(static_cast<float>(tick));
        }
        return (steps.at(2) - steps.at(1)) / (steps.at(1) - steps.at(0));
    };
    EXPECT_NEAR(unevenness(Decay::fresh), 1, 0.1);
    EXPECT_NEAR(unevenness(Decay::worn), 0.72, 0.1);
    EXPECT_LT(unevenness(Decay::failing), 0.55);
}

TEST(PossessSound, AHostTicksAndHerHeartBeatsAndBothBuildToTheEnd) {
    Earful ear(Audio::loopback());
    const auto running = [&] {
        ear.view.clock.witch.health = ear.view.clock.left / 2s;
        ear.tick();
        ear.soundscape.keep_up(ear.view);
    };
    std::array<float, 2> brightness{};
    for (const bool in_host : {false, true}) {
        float calmer = -60;
        int slower = 0;
        for (const Seconds left : {in_host ? 45s : 200s, in_host ? 14s : 45s, 6s}) {
            ear.wear_host(left);
            if (!in_host) ear.view.clock.host.reset();
            const Samples heard = ear.listen(2s, running);
            EXPECT_GT(decibels(heard), calmer + 1) << in_host << ' ' << left.count();
            calmer = decibels(heard);
            brightness.at(in_host ? 1 : 0) = measures::brightness(measures::left(heard));
            const int beats = ear.count(in_host ? "host_t" : "witch_beat", 4s);
            EXPECT_GT(beats, slower + 1);
            slower = beats;
            ear.sound.stop_game_sounds();
            ear.listen(0.5s);
        }
    }
    EXPECT_GT(brightness[1], 2 * brightness[0]);
}

TEST(PossessSound, ABellCountsEachOfTheLastSecondsOnceAndAgainForTheNextHost) {
    Earful ear;
    for (int host = 0; host < 2; ++host) {
        int knells = 0;
        for (Ticks left = 12s; left > no_ticks; --left) {
            ear.wear_host(left + (left.count() % 2 == 0 ? 0s : 0.3s)); // mended by every other tick
            knells += ear.count("host_knell", one_tick);
        }
        EXPECT_EQ(knells, AudibleClock::counted_seconds);
    }
}

TEST(PossessSound, TheClockIsSilentWhileAnOfferIsOpen) {
    Earful ear;
    ear.wear_host(3s);
    EXPECT_THAT(ear.tick({Sign{Sign::What::offered, {}}}, true), testing::ElementsAre("offered"));
    for (int i = 0; i < 120; ++i) ASSERT_THAT(ear.tick({}, true), testing::IsEmpty());
}

TEST(PossessSound, SheIsWarnedOnceOfABlowThatWillFallWhereSheStands) {
    Earful ear;
    const Area under_her{.at = ear.here, .reach = 1};
    ear.view.telegraphs = {{.area = under_her, .left = 1s},
                           {.area = under_her, .left = 0.2s, .hers = true},
                           {.area = {.at = ear.here + Vec2(4, 0), .reach = 1}, .left = 0.2s}};
    EXPECT_EQ(ear.count("peril", 0.3s), 0);
    ear.view.telegraphs.front().left = 0.35s;
    EXPECT_EQ(ear.count("peril", 0.3s), 1);
}

// Sixty enemies that all walk, each of which is hurt or has a missile fall once a second.
Events stir_crowd(Earful& ear, Random& random) {
    ear.view.figures.resize(61);
    for (std::size_t i = 1; i < ear.view.figures.size(); ++i) {
        const auto place = static_cast<float>(i);
        ear.view.figures[i] = {.tag = static_cast<Tag>(i),
                               .kind = host_kinds[i % host_kinds.size()],
                               .at = ear.here + heading(place) * (1.5F + place / 8),
                               .velocity = {4, 0},
                               .decay = static_cast<Decay>(i / 6 % 3)};
    }
    const Figure& one = ear.view.figures[1 + random.below(60)];
    const Who who{one.tag, one.kind, one.decay, false, one.at};
    if (random.below(4) == 0) return {Hit{.target = who, .with = Move::knife, .damage = 12}};
    return {MissileEnded{static_cast<MissileKind>(random.below(6)), who.at}};
}

TEST(PossessSound, SixtyEnemiesNeitherClipNorRoarNorHideAWindUp) {
    Earful ear(Audio::loopback());
    ear.audio.set_gains(1, 1);
    Random random(1);
    Samples heard = ear.listen(3s, [&] {
        Events events = stir_crowd(ear, random);
        const bool winds_up = ear.view.time.count() % 20 == 0;
        if (winds_up) events.emplace_back(Moved{ear.body(Kind::guard, {6, 0}), Move::lance});
        const auto effects = ear.tick(events);
        if (winds_up) {
            EXPECT_THAT(effects, Contains("lance_wind_up"));
        }
        ear.soundscape.keep_up(ear.view);
    });
    EXPECT_LT(decibels(heard), -21);

    Events slaughter;
    for (const Figure& one : std::span(ear.view.figures).subspan(1)) {
        const Who who{one.tag, one.kind, one.decay, false, one.at};
        slaughter.insert(slaughter.end(),
                         {Hit{who, Kind::ogre, Move::slam, {}, 50, false, true}, Died{who}});
    }
    slaughter.emplace_back(Moved{ear.body(Kind::ogre, {}), Move::slam, Moved::Moment::landed});
    EXPECT_LT(ear.tick(slaughter).size(), 12U);
    std::ranges::copy(ear.listen(1s), std::back_inserter(heard));
    EXPECT_LT(measures::peak(measures::kept_for_hearing("possess-crowd", heard)), 0.9);
}

TEST(PossessSound, AWindUpIsHeardOverTheFullestMusicAndFromItsOwnSide) {
    Earful ear(Audio::loopback());
    const auto highs = [](const Samples& stereo) {
        return decibels(measures::slopes(measures::right(stereo)));
    };
    const Samples wind_up = ear.told({Moved{ear.body(Kind::goblin, {5, 0}), Move::knife}}, 0.25s);
    EXPECT_GT(decibels(measures::right(wind_up)), decibels(measures::left(wind_up)) + 3);
    ear.audio.set_gains(0, 1);
    ear.sound.play_music("prison", 1);
    EXPECT_GT(highs(wind_up), highs(ear.listen(2s)) + 6);
}

TEST(PossessSound, MusicFollowsTheLevelTheCrowdTheBossAndTheClock) {
    View view = Earful().view;
    EXPECT_EQ(accompaniment_of(view, Level::caverns).piece, "caverns");
    for (const auto& [enemies, danger] :
         {std::pair{0U, 0.0F}, {1, 0.25F}, {3, 0.5F}, {60, 0.75F}}) {
        view.figures.resize(1 + enemies, {.kind = Kind::goblin});
        EXPECT_EQ(accompaniment_of(view, Level::prison).danger, danger);
    }
    view.figures.back() = {.kind = Kind::warden, .phase = 1};
    EXPECT_EQ(accompaniment_of(view, Level::prison).piece, "warden");
    EXPECT_EQ(accompaniment_of(view, Level::prison).danger, 0.5F);
    view.clock.left = 5s;
    EXPECT_EQ(accompaniment_of(view, Level::prison).danger, 1);
}

TEST(PossessSound, EachPieceOfTheFightGrowsWithItsLayers) {
    Recipes recipes = load_recipes(data_path("possess/sound"));
    for (const char* name :
         {"prison", "caverns", "ritual", "warden", "broodmother", "hierophant"}) {
        float calmer = 0;
        for (const float danger : {0.25F, 0.5F, 0.75F, 1.0F}) {
            Performance performance(recipes.music.entry(name), recipes.instruments, danger);
            Samples stereo;
            for (Seconds time{}; time < 1.5s; time += Performance::block_time)
                std::ranges::copy(performance.next_block(), std::back_inserter(stereo));
            const float highs = measures::rms(measures::slopes(measures::left(stereo))) +
                                measures::rms(measures::slopes(measures::right(stereo)));
            EXPECT_GT(highs, calmer * 1.02F) << name << ' ' << danger;
            calmer = highs;
        }
    }
}

TEST(PossessSound, TheEndSoundsOnceAndRingsOnIntoTheResults) {
    const auto end_by = [](Cause cause) {
        Earful ear(Audio::loopback());
        ear.view.outcome = Outcome{};
        ear.view.chronicle.ending = Ending{cause};
        const auto showing = [&] {
            ear.tick();
            ear.soundscape.keep_up(ear.view);
        };
        ear.listen(1.3s, showing);
        ear.sound.stop_game_sounds();
        const Samples heard = measures::left(ear.listen(1s));
        EXPECT_NEAR(decibels(heard), -22, 6);
        return measures::brightness(heard);
    };
    EXPECT_GT(end_by(Cause::escaped), 1.5F * end_by(Cause::withered));
}

} // namespace
} // namespace gloam::possess
