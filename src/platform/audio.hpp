#pragma once

#include "core/geometry.hpp"
#include "core/id.hpp"
#include "core/time.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace gloam {

// Samples run from -1 to 1. In stereo they alternate, left first.
using Samples = std::vector<float>;
inline constexpr int sample_rate = 32000;

// Samples that the device holds, and one playing of them. A Voice that has ended is harmless.
using Clip = Id<struct ClipTag>;
enum class Voice : std::uint32_t { none };

// Voices that are paused or stopped together.
enum class Bus { menu, game, music };

// The space that a voice echoes in: the one around the listener, or a hall that never changes.
enum class Echo { room, hall };

struct Playback {
    Bus bus = Bus::game;
    float volume = 1;
    float pitch = 1;
    float importance = 1; // times its loudness, this decides who keeps a voice
    Echo echo = Echo::room;
    float reverb = 0;
    bool loops = false;
    Vec2 offset{};    // from the listener
    float range = 12; // it is faint at this distance and silent soon after
    bool muffled = false;
    std::optional<float> pan{}; // in place of its offset's
};

// The side that a sound at this offset from the listener comes from: -1 is left and 1 right.
float pan_of(Vec2 offset);

// The sound device. A mute one takes every call and does nothing.
class Audio {
public:
    static constexpr std::size_t most_voices = 64;

    // Opens the default device. With none it warns, once, and is mute.
    Audio();
    static Audio silent();
    // Plays into memory, as `render` asks.
    static Audio loopback();

    Audio(Audio&& other) noexcept;
    Audio& operator=(Audio&& other) noexcept;
    ~Audio();

    [[nodiscard]] bool is_mute() const { return parts_ == nullptr; }

    Clip add_clip(std::span<const float> mono);

    // With every voice taken the least important sound is dropped, which may be this one.
    Voice play(Clip clip, const Playback& playback);

    // A stream plays stereo blocks in the order that they are queued, and is never dropped.
    Voice open_stream(const Playback& playback);
    void queue(Voice stream, std::span<const float> stereo);
    [[nodiscard]] std::size_t queued_blocks(Voice stream);

    [[nodiscard]] bool is_playing(Voice voice) const;
    void adjust(Voice voice, const Playback& playback);
    void fade_out(Voice voice, Seconds time);

    void pause(Bus bus);
    void resume(Bus bus);
    void stop(Bus bus);

    void set_indoors(bool indoors);

    // Multiplies the volume of all clips and of all streams, those now playing included.
    void set_gains(float clips, float streams);

    // Moves fades along and frees the voices that have ended. Call once a frame.
    void update(Seconds elapsed);

    // The next stretch of a loopback's mix, in stereo. Any other device gives silence.
    Samples render(Seconds time);

private:
    struct Parts;
    explicit Audio(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace gloam
