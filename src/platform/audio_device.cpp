#include "platform/audio_device.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <AL/efx.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <utility>

namespace gloam {
namespace {

// While one of these lives, standard error goes nowhere. ALSA, JACK and OpenAL each write pages
// there as they look for a device, and offer no common way to stop them.
class HushedErrors {
public:
    HushedErrors() : kept_(dup(STDERR_FILENO)) {
        if (kept_ < 0) return;
        const int nowhere = ::open("/dev/null", O_WRONLY);
        if (nowhere < 0) return;
        redirect_to(nowhere);
    }
    ~HushedErrors() {
        if (kept_ >= 0) redirect_to(kept_);
    }
    HushedErrors(const HushedErrors&) = delete;
    HushedErrors& operator=(const HushedErrors&) = delete;

private:
    static void redirect_to(int descriptor) {
        static_cast<void>(std::fflush(stderr));
        dup2(descriptor, STDERR_FILENO);
        close(descriptor);
    }

    int kept_;
};

struct Acoustics {
    float decay;      // seconds
    float brightness; // of the echo's highs, from 0 to 1
    float early;      // the gain of the first reflections
    float late;       // the gain of the tail
    float delay;      // seconds before the first reflections
};

constexpr Acoustics open_air{
    .decay = 1.7F, .brightness = 0.3F, .early = 0.1F, .late = 0.55F, .delay = 0.05F};
constexpr Acoustics small_room{
    .decay = 0.45F, .brightness = 0.6F, .early = 0.9F, .late = 0.9F, .delay = 0.006F};
constexpr Acoustics concert_hall{
    .decay = 3.2F, .brightness = 0.6F, .early = 0.2F, .late = 1.8F, .delay = 0.025F};

void set_acoustics(const AudioObject& slot, const Acoustics& acoustics) {
    const AudioObject effect(alGenEffects, alDeleteEffects);
    alEffecti(effect.name(), AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(effect.name(), AL_REVERB_DECAY_TIME, acoustics.decay);
    alEffectf(effect.name(), AL_REVERB_DECAY_HFRATIO, 0.55F);
    alEffectf(effect.name(), AL_REVERB_GAINHF, acoustics.brightness);
    alEffectf(effect.name(), AL_REVERB_REFLECTIONS_GAIN, acoustics.early);
    alEffectf(effect.name(), AL_REVERB_REFLECTIONS_DELAY, acoustics.delay);
    alEffectf(effect.name(), AL_REVERB_LATE_REVERB_GAIN, acoustics.late);
    alAuxiliaryEffectSloti(slot.name(), AL_EFFECTSLOT_EFFECT, effect.as_property());
}

std::vector<ALCint> context_attributes(bool is_loopback) {
    // The limiter keeps a crowded mix from clipping. Simulated ears would put a top-down world
    // in front of the player's face, so plain panning is asked for.
    std::vector<ALCint> attributes{ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, ALC_HRTF_SOFT, ALC_FALSE};
    if (is_loopback) {
        attributes.insert(attributes.end(),
                          {ALC_FREQUENCY, sample_rate, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
                           ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT});
    }
    attributes.push_back(0);
    return attributes;
}

void close_audio_device(void* device) { alcCloseDevice(static_cast<ALCdevice*>(device)); }

void destroy_audio_context(void* context) {
    if (alcGetCurrentContext() == context) alcMakeContextCurrent(nullptr);
    alcDestroyContext(static_cast<ALCcontext*>(context));
}

} // namespace

AudioBuffer::AudioBuffer(std::span<const float> samples, int channels)
    : AudioObject(alGenBuffers, alDeleteBuffers) {
    std::vector<std::int16_t> packed(samples.size());
    std::ranges::transform(samples, packed.begin(), [](float sample) {
        return static_cast<std::int16_t>(std::clamp(sample, -1.0F, 1.0F) * INT16_MAX);
    });
    alBufferData(name(), channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, packed.data(),
                 static_cast<ALsizei>(std::span(packed).size_bytes()), sample_rate);
}

AudioEchoes::AudioEchoes()
    : room_(alGenAuxiliaryEffectSlots, alDeleteAuxiliaryEffectSlots),
      hall_(alGenAuxiliaryEffectSlots, alDeleteAuxiliaryEffectSlots) {
    set_acoustics(room_, open_air);
    set_acoustics(hall_, concert_hall);
}

void AudioEchoes::set_indoors(bool indoors) {
    if (std::exchange(indoors_, indoors) == indoors) return;
    set_acoustics(room_, indoors ? small_room : open_air);
}

std::unique_ptr<AudioDevice> AudioDevice::open_default() { return open(false); }
std::unique_ptr<AudioDevice> AudioDevice::open_loopback() { return open(true); }

std::unique_ptr<AudioDevice> AudioDevice::open(bool is_loopback) {
    const HushedErrors hushed;
    ALCdevice* const opened =
        is_loopback ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr);
    Handle device(opened, close_audio_device);
    if (!device) return nullptr;
    Handle context(alcCreateContext(opened, context_attributes(is_loopback).data()),
                   destroy_audio_context);
    if (!context) return nullptr;
    return std::unique_ptr<AudioDevice>(
        new AudioDevice(std::move(device), std::move(context), is_loopback));
}

AudioDevice::AudioDevice(Handle device, Handle context, bool is_loopback)
    : device_(std::move(device)), context_(std::move(context)), is_loopback_(is_loopback) {
    make_current();
    // Each voice works out its own falloff.
    alDistanceModel(AL_NONE);
}

void AudioDevice::make_current() const {
    if (alcGetCurrentContext() == context_.get()) return;
    alcMakeContextCurrent(static_cast<ALCcontext*>(context_.get()));
}

void AudioDevice::render(std::span<float> stereo) const {
    if (!is_loopback_) return;
    alcRenderSamplesSOFT(static_cast<ALCdevice*>(device_.get()), stereo.data(),
                         static_cast<ALCsizei>(stereo.size() / 2));
}

} // namespace gloam
