#pragma once

// What the files in a sound folder hold. docs/sound.md is their manual.

#include "core/fields.hpp"
#include "core/files.hpp"
#include "core/geometry.hpp"
#include "core/time.hpp"

#include <array>

namespace gloam {

class Reading;

enum class Waveform { sine, saw, string, bell, noise };

constexpr auto names_of(Waveform /*waveform*/) {
    return std::to_array<std::string_view>({"sine", "saw", "string", "bell", "noise"});
}

// One ingredient of an effect or an instrument: a wave under an envelope, perhaps repeated.
struct Strand {
    Waveform wave = Waveform::sine;
    float volume = 1;
    float pitch = 440;
    float glide = 0;
    Seconds glide_time{};
    std::vector<Vec2> partials{};
    float damping = 0.5F;
    float resonance = 1;
    float grains = 0;
    std::optional<float> cutoff{};
    Vec2 vibrato{};
    Vec2 tremolo{};

    Seconds start{};
    Seconds attack{0.003F};
    Seconds hold{};
    Seconds decay{0.2F};
    bool held = false;

    int repeats = 1;
    Seconds every{0.1F};
    std::vector<float> steps{};
    float fade = 1;
    Seconds scatter{};
    float detune = 0;

    static void fields(auto& self, auto& field) {
        field("wave", self.wave);
        field("volume", self.volume, Range{0, 10}, "beside the other strands");
        field("pitch", self.pitch, Range{20, 10000}, "in Hz; for noise, the middle of its band");
        field("glide", self.glide, Range{-60, 60}, "semitones by which the pitch slides");
        field("glide_time", self.glide_time, Range{0, 20}, "0 is the whole of the tone");
        field("partials", self.partials, Range{0, 32}, "pairs of pitch ratio and volume");
        field("damping", self.damping, Range{0, 3}, "how much sooner high partials die");
        field("resonance", self.resonance, Range{0.3, 60}, "how narrow a noise's band is");
        field("grains", self.grains, Range{0, 10000}, "crackles a second; 0 is smooth noise");
        field("cutoff", self.cutoff, Range{40, 12000}, "a low-pass, in Hz at full volume");
        field("vibrato", self.vibrato, Range{0, 100}, "rate in Hz, and depth in semitones");
        field("tremolo", self.tremolo, Range{0, 100}, "rate in Hz, and depth up to 1");
        field("start", self.start, Range{0, 20});
        field("attack", self.attack, Range{0.001, 10});
        field("hold", self.hold, Range{0, 20});
        field("decay", self.decay, Range{0.005, 20});
        field("held", self.held, Range{}, "holds for as long as the note is written");
        field("repeats", self.repeats, Range{1, 100});
        field("every", self.every, Range{0, 20}, "seconds between repeats");
        field("steps", self.steps, Range{-60, 60}, "semitones for each repeat in turn");
        field("fade", self.fade, Range{0, 2}, "each repeat's volume beside the one before");
        field("scatter", self.scatter, Range{0, 20}, "the most that a repeat is late by chance");
        field("detune", self.detune, Range{0, 24}, "the most semitones that it is off by chance");
    }
};

struct EffectRecipe {
    std::vector<Strand> strands;
    float loudness = -20;
    std::vector<float> variants{0};
    float detune = 0;
    float reverb = 0.5F;
    float importance = 1;
    std::optional<Seconds> loop{};

    static void fields(auto& self, auto& field) {
        field("strands", self.strands);
        field("loudness", self.loudness, Range{-60, -6}, "dB, of its loudest tenth of a second");
        field("variants", self.variants, Range{-24, 24}, "each one's shift in semitones");
        field("detune", self.detune, Range{0, 12}, "the most semitones that a playing is off");
        field("reverb", self.reverb, Range{0, 1});
        field("importance", self.importance, Range{0.01, 100}, "its claim to a voice");
        field("loop", self.loop, Range{0.1, 20}, "seconds after which it joins its own start");
    }
};

// Its strands are written as they sound at A4.
struct Instrument {
    std::vector<Strand> strands;

    static void fields(auto& self, auto& field) { field("strands", self.strands); }
};

// Notes in the order that they start, timed in bars.
struct Score {
    struct Note {
        float start = 0;
        float length = 0;
        float semitones = 0; // above A4
        bool accented = false;
    };

    std::vector<Note> notes;
    int bars = 0;
};

// Reads a score from text such as "D4 . F4+A4 - | Bb3!".
void decode(const Reading& in, Score& score, Range range);

struct MusicPart {
    std::string instrument;
    Score score;
    float volume = 1;
    float pan = 0;
    float danger = 0;

    static void fields(auto& self, auto& field) {
        field("instrument", self.instrument);
        field("notes", self.score);
        field("volume", self.volume, Range{0, 4});
        field("pan", self.pan, Range{-1, 1}, "from left to right");
        field("danger", self.danger, Range{0, 1}, "at which it has fully joined");
    }
};

struct Piece {
    float tempo = 80;
    int beats = 4;
    float reverb = 0.7F;
    Named<MusicPart> parts;

    static void fields(auto& self, auto& field) {
        field("tempo", self.tempo, Range{20, 300}, "beats a minute");
        field("beats", self.beats, Range{1, 16}, "in a bar");
        field("reverb", self.reverb, Range{0, 1});
        field("parts", self.parts);
    }

    [[nodiscard]] Seconds bar() const { return Seconds{60 * static_cast<float>(beats) / tempo}; }
    // Those of its longest part. Shorter parts repeat within it.
    [[nodiscard]] int bars() const;
};

struct Recipes {
    Named<EffectRecipe> effects;
    Named<Instrument> instruments;
    Named<Piece> music;

    static void fields(auto& self, auto& field) {
        field("effects", self.effects);
        field("instruments", self.instruments);
        field("music", self.music);
    }
};

// Reads and checks every TOML file in a folder.
Recipes load_recipes(const Path& folder);

} // namespace gloam
