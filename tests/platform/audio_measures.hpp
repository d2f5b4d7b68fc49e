#pragma once

// What the tests of sound measure, in place of listening.

#include "core/files.hpp"
#include "core/random.hpp"
#include "platform/audio.hpp"

#include <algorithm>
#include <span>

namespace gloam::measures {

inline float peak(std::span<const float> samples) {
    float most = 0;
    for (const float sample : samples) most = std::max(most, std::abs(sample));
    return most;
}

inline float rms(std::span<const float> samples) {
    double energy = 0;
    for (const float sample : samples) energy += squared(sample);
    return static_cast<float>(std::sqrt(energy / static_cast<double>(samples.size())));
}

inline float decibels(std::span<const float> samples) { return 20 * std::log10(rms(samples)); }

inline Samples channel(std::span<const float> stereo, std::size_t first) {
    Samples mono;
    for (std::size_t i = first; i < stereo.size(); i += 2) mono.push_back(stereo[i]);
    return mono;
}

inline Samples left(std::span<const float> stereo) { return channel(stereo, 0); }
inline Samples right(std::span<const float> stereo) { return channel(stereo, 1); }

// Half of each step from sample to sample, which keeps the highs and loses the lows.
inline Samples slopes(Samples mono) {
    // By pointer, since tests are not optimised and this is most of their time.
    const float* const last = &mono.back();
    for (float* at = mono.data(); at != last; ++at) *at = (at[1] - *at) / 2;
    mono.pop_back();
    return mono;
}

// The pitch in Hz of a sine that is as bright.
inline float brightness(const Samples& mono) {
    return std::asin(rms(slopes(mono)) / rms(mono)) * sample_rate / pi;
}

// About the height of the worst jump. Only a jump has much at the very top of the spectrum.
inline float worst_click(Samples mono) {
    constexpr float left_of_a_jump = 0.07F;
    for (int pass = 0; pass < 32; ++pass) mono = slopes(std::move(mono));
    return peak(mono) / left_of_a_jump;
}

inline float difference(std::span<const float> a, std::span<const float> b) {
    float most = 0;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        most = std::max(most, std::abs(a[i] - b[i]));
    }
    return most;
}

// If GLOAM_SOUNDS names a folder, the samples are saved there as raw floats.
inline Samples kept_for_hearing(const std::string& name, Samples samples) {
    if (const char* const folder = std::getenv("GLOAM_SOUNDS")) {
        write_file(Path(folder) / (name + ".f32"), {reinterpret_cast<const char*>(samples.data()),
                                                    std::span(samples).size_bytes()});
    }
    return samples;
}

inline Samples hiss(Seconds time, float volume) {
    Random random(1);
    Samples mono(static_cast<std::size_t>(time.count() * sample_rate));
    for (float& sample : mono) sample = random.spread(volume);
    return mono;
}

} // namespace gloam::measures
