#include "stage/synth_tone.hpp"

#include <algorithm>

namespace gloam {
namespace {

constexpr int chunk_samples = Tone::chunk_size;
constexpr float chunk_seconds = static_cast<float>(chunk_samples) / sample_rate;
constexpr float highest_pitch = 0.35F * sample_rate;

// Pairs of pitch ratio and volume. The string is plucked a fifth of the way along, which leaves
// out its fifth harmonic; the bell has a church bell's hum, minor third and a beating prime.
std::vector<Vec2> partials_of(const Strand& strand) {
    if (strand.wave == Waveform::noise) return {};
    if (!strand.partials.empty()) return strand.partials;
    if (strand.wave == Waveform::string) {
        return {{1, 1}, {2, 0.55}, {3.003, 0.3}, {4.008, 0.12}, {6.02, 0.07}, {7.04, 0.06}};
    }
    if (strand.wave == Waveform::bell) {
        return {{0.5, 0.4}, {1, 0.6},    {1.006, 0.25}, {1.19, 0.45}, {1.5, 0.15},
                {2, 0.6},   {2.51, 0.2}, {3.01, 0.25},  {4.17, 0.15}, {5.43, 0.08}};
    }
    return {{1, 1}};
}

float cycle_part(float phase) { return phase - static_cast<float>(static_cast<int>(phase)); }

// A polynomial, within 0.01% of a sine, that the compiler can work four samples at a time.
float sine_wave(float phase) {
    const float t = 1 - 2 * cycle_part(phase);
    const float s = t * t;
    return t * (1 - s) * (pi + s * (-2.02472F + s * (0.51749F - s * 0.06369F)));
}

// The drop is rounded over a sample each way, or its highest harmonics would fold back as whistles.
float saw_wave(float phase, float samples_a_cycle) {
    const auto if_positive = [](float x) { return (x + std::abs(x)) / 2; };
    const float t = cycle_part(phase);
    return 2 * t - 1 + squared(if_positive(1 - t * samples_a_cycle)) -
           squared(if_positive(1 - (1 - t) * samples_a_cycle));
}

// Adds a wave whose level moves in a line across the chunk.
void add_ramped(std::span<float, Tone::chunk_size> chunk, float from, float to, const auto& wave) {
    const float slope = (to - from) / chunk_samples;
    for (int i = 0; i < chunk_samples; ++i) {
        const auto at = static_cast<float>(i);
        chunk[static_cast<std::size_t>(i)] += wave(at) * (from + slope * at);
    }
}

} // namespace

void Tone::Filter::tune(float hertz, float resonance) {
    const float warped = std::tan(pi * std::min(hertz, highest_pitch) / sample_rate);
    const float weight = 1 / (1 + warped * (warped + 1 / resonance));
    weights_ = {weight, weight * warped, weight * warped * warped};
}

inline Tone::Filter::Output Tone::Filter::pass(float sample) {
    const float rest = sample - low_;
    const Output out{.band = weights_[0] * band_ + weights_[1] * rest,
                     .low = low_ + weights_[1] * band_ + weights_[2] * rest};
    band_ = 2 * out.band - band_;
    low_ = 2 * out.low - low_;
    return out;
}

Tone::Tone(const Strand& strand, const Touch& touch, Random random)
    : strand_(&strand), random_(random), pitch_(strand.pitch * pitch_ratio(touch.semitones)),
      volume_(strand.volume * touch.volume),
      decay_start_(
          std::max(strand.attack + strand.hold, strand.held ? touch.length : Seconds{}).count()),
      age_(-static_cast<int>(touch.delay.count() / chunk_seconds)),
      life_(static_cast<int>((decay_start_ + strand.decay.count()) / chunk_seconds) + 1) {
    for (const Vec2& partial : partials_of(strand)) {
        const float hurry = std::pow(std::max(partial.x, 1.0F), strand.damping);
        // Saws that start in step would flare together before they drift into a chorus.
        const float phase = strand.wave == Waveform::saw ? random_.unit() : 0;
        partials_.push_back({partial.x, partial.y, strand.decay.count() / hurry, phase});
    }
}

void Tone::add_to(std::span<float> out) {
    for (; !out.empty() && age_ < life_; out = out.subspan(chunk_size), ++age_) {
        if (age_ < 0) continue;
        const Chunk chunk = next_chunk();
        for (std::size_t i = 0; i < chunk_size; ++i) out[i] += chunk[i];
    }
}

void Tone::skip(std::size_t samples) { age_ += static_cast<int>(samples / chunk_size); }

std::size_t Tone::samples_left() const {
    return static_cast<std::size_t>(std::max(life_ - age_, 0)) * chunk_size;
}

Tone::Chunk Tone::next_chunk() {
    const float time = static_cast<float>(age_ + 1) * chunk_seconds;
    Chunk chunk = strand_->wave == Waveform::noise ? noise_chunk(time) : partials_chunk(time);
    if (strand_->cutoff) {
        // As with a bow or a breath, softer is darker.
        const float opening = std::lerp(0.4F, 1.0F, envelope(time, strand_->decay.count()));
        low_pass_.tune(*strand_->cutoff * opening, 0.8F);
        for (float& sample : chunk) sample = low_pass_.pass(sample).low;
    }
    return chunk;
}

// The decay is a fourth power, which sounds like a natural one but truly ends.
float Tone::envelope(float time, float decay) const {
    if (time < decay_start_) return smooth(0, strand_->attack.count(), time);
    return squared(squared(1 - std::min((time - decay_start_) / decay, 1.0F)));
}

float Tone::pitch_at(float time) const {
    const Strand& strand = *strand_;
    if (strand.glide == 0 && strand.vibrato.y == 0) return pitch_;
    const float glide_time = strand.glide_time > Seconds{} ? strand.glide_time.count()
                                                           : decay_start_ + strand.decay.count();
    const float glided = 1 - squared(1 - saturate(time / glide_time));
    return pitch_ * pitch_ratio(strand.glide * glided +
                                strand.vibrato.y * sine_wave(strand.vibrato.x * time));
}

float Tone::volume_at(float time) const {
    const Vec2 tremolo = strand_->tremolo;
    return volume_ * (1 - saturate(tremolo.y) * squared(sine_wave(tremolo.x * time / 2)));
}

Tone::Chunk Tone::partials_chunk(float time) {
    Chunk chunk{};
    const float pitch = pitch_at(time);
    const float volume = volume_at(time);
    for (Partial& partial : partials_) {
        const float hertz = std::clamp(pitch * partial.ratio, 1.0F, highest_pitch);
        const float from = partial.level;
        const float to =
            hertz < highest_pitch ? volume * partial.volume * envelope(time, partial.decay) : 0;
        if (from == 0 && to == 0) continue;
        const float phase = partial.phase;
        const float step = hertz / sample_rate;
        if (strand_->wave == Waveform::saw) {
            add_ramped(chunk, from, to,
                       [=](float i) { return saw_wave(phase + step * i, 1 / step); });
        } else {
            add_ramped(chunk, from, to, [=](float i) { return sine_wave(phase + step * i); });
        }
        partial.level = to;
        partial.phase = cycle_part(phase + step * chunk_samples);
    }
    return chunk;
}

Tone::Chunk Tone::noise_chunk(float time) {
    const float hertz = std::clamp(pitch_at(time), 20.0F, highest_pitch);
    const float resonance = strand_->resonance;
    bands_[0].tune(hertz, resonance);
    bands_[1].tune(hertz, resonance);

    // Grains lie on a faint hiss, which keeps the filters clear of slow denormal numbers.
    const float grains = strand_->grains * chunk_seconds;
    Chunk chunk{};
    for (float& sample : chunk) sample = random_.spread(grains > 0 ? 0.01F : 1);
    for (auto count = static_cast<int>(grains + random_.unit()); count > 0; --count) {
        chunk[random_.below(chunk_size)] += random_.spread(std::sqrt(chunk_samples / grains));
    }

    // A narrow band passes less of the noise; this makes it as loud as a sine whatever its width.
    const float makeup = std::sqrt(sample_rate * resonance / hertz) / squared(resonance);
    const float level = makeup * volume_at(time) * envelope(time, strand_->decay.count());
    const float slope = (level - noise_level_) / chunk_samples;
    for (float& sample : chunk) {
        sample = bands_[1].pass(bands_[0].pass(sample).band).band * noise_level_;
        noise_level_ += slope;
    }
    return chunk;
}

void add_tones(std::vector<Tone>& tones, std::span<const Strand> strands, const Touch& touch,
               Random& random) {
    for (const Strand& strand : strands) {
        float volume = touch.volume;
        for (std::size_t i = 0; i < static_cast<std::size_t>(strand.repeats); ++i) {
            const float step = strand.steps.empty() ? 0 : strand.steps[i % strand.steps.size()];
            const Touch repeat{.semitones = touch.semitones + step + random.spread(strand.detune),
                               .volume = volume,
                               .delay = touch.delay + strand.start + strand.every * i +
                                        strand.scatter * random.unit(),
                               .length = touch.length};
            tones.emplace_back(strand, repeat, Random(random.next()));
            volume *= strand.fade;
        }
    }
}

} // namespace gloam
