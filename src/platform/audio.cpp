#include "platform/audio.hpp"

#include "core/error.hpp"
#include "core/log.hpp"
#include "platform/audio_device.hpp"
#include "platform/audio_voice.hpp"

#include <deque>
#include <map>
#include <ranges>
#include <utility>

namespace gloam {

struct Audio::Parts {
    explicit Parts(std::unique_ptr<AudioDevice> opened) : device(std::move(opened)) {}
    ~Parts() { device->make_current(); }
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;

    // Null once the voice has ended.
    AudioVoice* find(Voice voice) {
        device->make_current();
        const auto found = voices.find(voice);
        return found == voices.end() ? nullptr : &found->second;
    }

    auto voices_on(Bus bus) {
        device->make_current();
        return voices | std::views::values | std::views::filter([bus](const AudioVoice& voice) {
                   return voice.playback().bus == bus;
               });
    }

    Voice start(const Playback& playback, const AudioBuffer* clip) {
        device->make_current();
        const Voice voice{++voices_started};
        voices.try_emplace(voice, echoes, gains, playback, clip);
        return voice;
    }

    // Says whether there is now a voice for a sound of this prominence. Of equals the oldest goes.
    bool make_room(float wanted) {
        device->make_current();
        std::size_t taken = 0;
        AudioVoice* least = nullptr;
        for (AudioVoice& voice : voices | std::views::values) {
            if (voice.is_stream() || voice.is_fading() || voice.is_paused()) continue;
            ++taken;
            if (least == nullptr || prominence(voice.playback()) < prominence(least->playback())) {
                least = &voice;
            }
        }
        if (taken < most_voices) return true;
        // Dropped voices linger for a moment, so a flood of sounds needs a limit of its own.
        if (wanted < prominence(least->playback()) || voices.size() >= 2 * most_voices)
            return false;
        least->fade_out(Seconds{});
        return true;
    }

    std::unique_ptr<AudioDevice> device;
    AudioEchoes echoes;
    AudioGains gains;
    std::deque<AudioBuffer> clips;
    std::map<Voice, AudioVoice> voices;
    std::uint32_t voices_started = 0;
};

Audio::Audio() {
    if (auto device = AudioDevice::open_default()) {
        parts_ = std::make_unique<Parts>(std::move(device));
    } else {
        warn("no sound device could be opened, so the game will be silent");
    }
}

Audio Audio::silent() { return Audio(nullptr); }

Audio Audio::loopback() {
    auto device = AudioDevice::open_loopback();
    if (!device) throw Error("this OpenAL can't play into memory; install OpenAL Soft");
    return Audio(std::make_unique<Parts>(std::move(device)));
}

Audio::Audio(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Audio::Audio(Audio&& other) noexcept = default;
Audio& Audio::operator=(Audio&& other) noexcept = default;
Audio::~Audio() = default;

Clip Audio::add_clip(std::span<const float> mono) {
    if (is_mute()) return {};
    parts_->device->make_current();
    parts_->clips.emplace_back(mono, 1);
    return Clip(parts_->clips.size() - 1);
}

Voice Audio::play(Clip clip, const Playback& playback) {
    if (is_mute()) return Voice::none;
    const float wanted = prominence(playback);
    if (wanted <= 0 || !parts_->make_room(wanted)) return Voice::none;
    return parts_->start(playback, &parts_->clips.at(clip));
}

Voice Audio::open_stream(const Playback& playback) {
    return is_mute() ? Voice::none : parts_->start(playback, nullptr);
}

void Audio::queue(Voice stream, std::span<const float> stereo) {
    if (is_mute()) return;
    if (AudioVoice* const found = parts_->find(stream)) found->queue(stereo);
}

std::size_t Audio::queued_blocks(Voice stream) {
    AudioVoice* const found = is_mute() ? nullptr : parts_->find(stream);
    return found == nullptr ? 0 : found->queued_blocks();
}

bool Audio::is_playing(Voice voice) const { return !is_mute() && parts_->voices.contains(voice); }

void Audio::adjust(Voice voice, const Playback& playback) {
    if (is_mute()) return;
    if (AudioVoice* const found = parts_->find(voice)) found->adjust(playback);
}

void Audio::fade_out(Voice voice, Seconds time) {
    if (is_mute()) return;
    if (AudioVoice* const found = parts_->find(voice)) found->fade_out(time);
}

void Audio::pause(Bus bus) {
    if (is_mute()) return;
    for (AudioVoice& voice : parts_->voices_on(bus)) voice.pause();
}

void Audio::resume(Bus bus) {
    if (is_mute()) return;
    for (AudioVoice& voice : parts_->voices_on(bus)) voice.resume();
}

void Audio::stop(Bus bus) {
    if (is_mute()) return;
    for (AudioVoice& voice : parts_->voices_on(bus)) voice.fade_out(Seconds{0.1F});
}

void Audio::set_indoors(bool indoors) {
    if (is_mute()) return;
    parts_->device->make_current();
    parts_->echoes.set_indoors(indoors);
}

void Audio::set_gains(float clips, float streams) {
    const AudioGains gains{clips, streams};
    if (is_mute() || std::exchange(parts_->gains, gains) == gains) return;
    parts_->device->make_current();
    for (const AudioVoice& voice : parts_->voices | std::views::values) voice.apply_gain();
}

void Audio::update(Seconds elapsed) {
    if (is_mute()) return;
    parts_->device->make_current();
    for (AudioVoice& voice : parts_->voices | std::views::values) voice.update(elapsed);
    std::erase_if(parts_->voices, [](const auto& entry) { return entry.second.has_ended(); });
}

Samples Audio::render(Seconds time) {
    Samples stereo(2 * static_cast<std::size_t>(std::lround(time.count() * sample_rate)));
    if (!is_mute()) parts_->device->render(stereo);
    return stereo;
}

} // namespace gloam
