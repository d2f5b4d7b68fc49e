#pragma once

#include "platform/audio_device.hpp"

#include <deque>
#include <optional>

namespace gloam {

// How much a sound matters to the listener; 0 if she can't hear it.
float prominence(const Playback& playback);

struct AudioGains {
    float clips = 1;
    float streams = 1;

    bool operator==(const AudioGains&) const = default;
};

// One OpenAL source, playing a clip or, without one, a stream.
class AudioVoice {
public:
    AudioVoice(const AudioEchoes& echoes, const AudioGains& gains, const Playback& playback,
               const AudioBuffer* clip);

    [[nodiscard]] const Playback& playback() const { return playback_; }
    [[nodiscard]] bool is_stream() const { return is_stream_; }
    [[nodiscard]] bool is_fading() const { return fade_time_.has_value(); }
    [[nodiscard]] bool is_paused() const { return is_paused_; }
    [[nodiscard]] bool has_ended() const;

    void adjust(const Playback& playback);
    void fade_out(Seconds time);
    void pause();
    void resume();
    void update(Seconds elapsed);

    // Call when the gains have changed.
    void apply_gain() const;

    void queue(std::span<const float> stereo);
    std::size_t queued_blocks();

private:
    [[nodiscard]] int read(int property) const;

    const AudioEchoes* echoes_;
    const AudioGains* gains_;
    Playback playback_;
    bool is_stream_;
    bool is_paused_ = false;
    float level_ = 1;
    std::optional<Seconds> fade_time_;
    Seconds silent_for_{};
    std::deque<AudioBuffer> blocks_; // before the source, which must let go of them first
    AudioObject source_;
};

} // namespace gloam
