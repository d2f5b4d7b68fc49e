#pragma once

#include "core/random.hpp"
#include "platform/audio.hpp"
#include "stage/recipe.hpp"

#include <array>
#include <span>

namespace gloam {

inline float pitch_ratio(float semitones) { return std::exp2(semitones / 12); }

// How a strand is to be played.
struct Touch {
    float semitones = 0;
    float volume = 1;
    Seconds delay{};
    Seconds length{}; // for which a held strand holds
};

// One sounding of a strand, made a piece at a time so that music needs no store of samples.
class Tone {
public:
    // Pitch and envelope are worked out once for this many samples, a millisecond.
    static constexpr std::size_t chunk_size = 32;

    // The strand must outlive the tone.
    Tone(const Strand& strand, const Touch& touch, Random random);

    // Adds its next samples to `out`, which holds a whole number of chunks.
    void add_to(std::span<float> out);
    void skip(std::size_t samples);
    [[nodiscard]] std::size_t samples_left() const;

private:
    using Chunk = std::array<float, chunk_size>;

    struct Partial {
        float ratio = 1;
        float volume = 1;
        float decay = 1;
        float phase = 0;
        float level = 0;
    };

    // A two-pole state-variable filter, which stays stable however fast it is swept.
    class Filter {
    public:
        struct Output {
            float band;
            float low;
        };

        void tune(float hertz, float resonance);
        Output pass(float sample);

    private:
        std::array<float, 3> weights_{};
        float band_ = 0;
        float low_ = 0;
    };

    Chunk next_chunk();
    [[nodiscard]] float envelope(float time, float decay) const;
    [[nodiscard]] float pitch_at(float time) const;
    [[nodiscard]] float volume_at(float time) const;
    Chunk partials_chunk(float time);
    Chunk noise_chunk(float time);

    const Strand* strand_;
    Random random_;
    float pitch_;
    float volume_;
    float decay_start_;
    int age_; // in chunks, and negative until it starts
    int life_;
    std::vector<Partial> partials_;
    float noise_level_ = 0;
    std::array<Filter, 2> bands_{};
    Filter low_pass_;
};

// Adds a tone for each repeat of each strand.
void add_tones(std::vector<Tone>& tones, std::span<const Strand> strands, const Touch& touch,
               Random& random);

} // namespace gloam
