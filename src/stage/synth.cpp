#include "stage/synth.hpp"

#include "stage/synth_tone.hpp"

#include <algorithm>
#include <numeric>

namespace gloam {
namespace {

constexpr float highest_peak = 0.85F;
constexpr std::size_t closing_samples = sample_rate / 100;

// Takes away what lies below a pitch. In doubles, since floats would sink to slow denormals.
class BassCut {
public:
    explicit BassCut(double hertz) : rate_(full_turn * hertz / sample_rate) {}

    float pass(float sample) {
        bass_ = bass_ * (1 - rate_) + sample * rate_;
        return static_cast<float>(sample - bass_);
    }

private:
    double rate_;
    double bass_ = 0;
};

Samples mix_tones(std::vector<Tone>& tones) {
    std::size_t length = 0;
    for (const Tone& tone : tones) length = std::max(length, tone.samples_left());
    Samples samples(length + closing_samples);
    for (Tone& tone : tones) tone.add_to(samples);
    return samples;
}

// A thump pushes further one way than the other. This centres it, and ends on exactly nothing.
void settle(Samples& samples) {
    BassCut offset(25);
    for (float& sample : samples) sample = offset.pass(sample);
    for (std::size_t i = 0; i < closing_samples; ++i) {
        samples[samples.size() - 1 - i] *= static_cast<float>(i) / closing_samples;
    }
}

// What rings on past the end is laid over the start, so the join is like any other moment.
Samples wrapped_round(const Samples& samples, Seconds length) {
    Samples loop(static_cast<std::size_t>(length.count() * sample_rate));
    for (std::size_t start = 0; start < samples.size(); start += loop.size()) {
        const std::size_t count = std::min(loop.size(), samples.size() - start);
        for (std::size_t i = 0; i < count; ++i) loop[i] += samples[start + i];
    }
    return loop;
}

void set_loudness(Samples& samples, float loudness) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    if (peak == 0) return;
    const float wanted = std::pow(10.0F, (loudness - loudness_of(samples)) / 20);
    const float gain = std::min(wanted, highest_peak / peak);
    for (float& sample : samples) sample *= gain;
}

} // namespace

Samples synthesise(const EffectRecipe& effect, std::size_t variant) {
    Random random(variant);
    std::vector<Tone> tones;
    add_tones(tones, effect.strands, {.semitones = effect.variants.at(variant)}, random);
    Samples samples = mix_tones(tones);
    settle(samples);
    if (effect.loop) samples = wrapped_round(samples, *effect.loop);
    set_loudness(samples, effect.loudness);
    return samples;
}

float loudness_of(std::span<const float> mono) {
    constexpr std::size_t slice = sample_rate / 100;
    std::array<float, 10> window{};
    BassCut ear(100);
    float most = 1e-12F;
    for (std::size_t i = 0; i * slice < mono.size(); ++i) {
        float energy = 0;
        for (const float sample :
             mono.subspan(i * slice, std::min(slice, mono.size() - i * slice))) {
            energy += squared(ear.pass(sample));
        }
        window[i % window.size()] = energy;
        most = std::max(most, std::accumulate(window.begin(), window.end(), 0.0F));
    }
    return 10 * std::log10(most / (slice * window.size()));
}

} // namespace gloam
