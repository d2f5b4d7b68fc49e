#include "platform/audio_voice.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <AL/efx.h>

namespace gloam {
namespace {

// OpenAL puts a sound wholly in one speaker at 30 degrees, which is tiring on headphones.
constexpr float widest_pan = 24 * pi / 180;
// Within about this many tiles a sound draws to the middle, so that it never jumps between ears.
constexpr float pan_softness = 2.5F;

constexpr float muffled_gain = 0.7F;
constexpr float muffled_highs = 0.06F;
constexpr float distant_highs = 0.6F;

// The mixer takes a change of gain in its own time; a source deleted before then would click.
constexpr Seconds time_to_fall_silent{0.06F};

float falloff(const Playback& playback) {
    const float far = glm::length(playback.offset) / std::max(playback.range, 0.01F);
    return smooth(1.3F, 0.9F, far) / (1 + 5 * squared(far));
}

void set_low_pass(const AudioObject& filter, float gain, float highs) {
    alFilteri(filter.name(), AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alFilterf(filter.name(), AL_LOWPASS_GAIN, saturate(gain));
    alFilterf(filter.name(), AL_LOWPASS_GAINHF, highs);
}

} // namespace

float pan_of(Vec2 offset) { return offset.x / std::hypot(glm::length(offset), pan_softness); }

float prominence(const Playback& playback) {
    return playback.importance * playback.volume * falloff(playback) *
           (playback.muffled ? muffled_gain : 1);
}

AudioVoice::AudioVoice(const AudioEchoes& echoes, const AudioGains& gains, const Playback& playback,
                       const AudioBuffer* clip)
    : echoes_(&echoes), gains_(&gains), is_stream_(clip == nullptr),
      source_(alGenSources, alDeleteSources) {
    // The resamplers are listed from worst to best, and the default adds a metallic edge.
    alSourcei(source_.name(), AL_SOURCE_RESAMPLER_SOFT, alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1);
    alSourcei(source_.name(), AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    adjust(playback);
    if (clip == nullptr) return;
    alSourcei(source_.name(), AL_BUFFER, clip->as_property());
    alSourcei(source_.name(), AL_LOOPING, playback.loops ? AL_TRUE : AL_FALSE);
    alSourcePlay(source_.name());
}

bool AudioVoice::has_ended() const {
    return silent_for_ >= time_to_fall_silent ||
           (!is_stream_ && read(AL_SOURCE_STATE) == AL_STOPPED);
}

void AudioVoice::adjust(const Playback& playback) {
    playback_ = playback;
    apply_gain();
    alSourcef(source_.name(), AL_PITCH, playback.pitch);

    const Vec2 ahead = heading(playback.pan.value_or(pan_of(playback.offset)) * widest_pan);
    alSource3f(source_.name(), AL_POSITION, ahead.y, 0, -ahead.x);

    // Half of the falloff is in the gain and half in the direct path alone, so that a far sound
    // is more echo than a near one.
    const float near = std::sqrt(falloff(playback));
    const float highs = playback.muffled ? muffled_highs : std::lerp(distant_highs, 1.0F, near);
    const AudioObject filter(alGenFilters, alDeleteFilters);
    set_low_pass(filter, near * (playback.muffled ? muffled_gain : 1), highs);
    alSourcei(source_.name(), AL_DIRECT_FILTER, filter.as_property());
    set_low_pass(filter, playback.reverb, highs);
    alSource3i(source_.name(), AL_AUXILIARY_SEND_FILTER, echoes_->slot(playback.echo).as_property(),
               0, filter.as_property());
}

void AudioVoice::fade_out(Seconds time) {
    fade_time_ = std::min(time, fade_time_.value_or(time));
    if (is_paused_ || time <= Seconds{}) level_ = 0;
    apply_gain();
}

void AudioVoice::pause() {
    is_paused_ = true;
    alSourcePause(source_.name());
}

void AudioVoice::resume() {
    is_paused_ = false;
    if (read(AL_SOURCE_STATE) == AL_PAUSED && level_ > 0) alSourcePlay(source_.name());
}

void AudioVoice::update(Seconds elapsed) {
    if (level_ <= 0) {
        silent_for_ += elapsed;
    } else if (fade_time_ && !is_paused_) {
        level_ = approach(level_, 0, elapsed / *fade_time_);
        apply_gain();
    }
}

void AudioVoice::queue(std::span<const float> stereo) {
    // A stream that ran dry would start again from its oldest block, so those go first.
    const bool needs_starting = !is_paused_ && read(AL_SOURCE_STATE) != AL_PLAYING;
    queued_blocks();
    const unsigned block = blocks_.emplace_back(stereo, 2).name();
    alSourceQueueBuffers(source_.name(), 1, &block);
    if (needs_starting) alSourcePlay(source_.name());
}

std::size_t AudioVoice::queued_blocks() {
    for (int played = read(AL_BUFFERS_PROCESSED); played > 0 && is_stream_; --played) {
        unsigned block = 0;
        alSourceUnqueueBuffers(source_.name(), 1, &block);
        blocks_.pop_front();
    }
    return blocks_.size();
}

int AudioVoice::read(int property) const {
    int value = 0;
    alGetSourcei(source_.name(), property, &value);
    return value;
}

void AudioVoice::apply_gain() const {
    const float gain = std::max(playback_.volume, 0.0F) * level_ * std::sqrt(falloff(playback_)) *
                       (is_stream_ ? gains_->streams : gains_->clips);
    alSourcef(source_.name(), AL_MAX_GAIN, std::max(gain, 1.0F));
    alSourcef(source_.name(), AL_GAIN, gain);
}

} // namespace gloam
