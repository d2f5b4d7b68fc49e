#pragma once

#include "stage/music.hpp"

namespace gloam {

// Streams one piece at a time to the device, fading each out under the next.
class MusicPlayer {
public:
    MusicPlayer(Audio& audio, Bus bus) : audio_(&audio), bus_(bus) {}
    ~MusicPlayer() { stop(Seconds{}); }
    MusicPlayer(const MusicPlayer&) = delete;
    MusicPlayer& operator=(const MusicPlayer&) = delete;

    // If the piece is already playing, only its danger changes. It starts at the next update.
    void play(const Piece& piece, const Named<Instrument>& instruments, float danger);
    void stop(Seconds fade);
    void update(Seconds elapsed);

private:
    struct Stream {
        Performance performance;
        Voice voice;
    };

    Audio* audio_;
    Bus bus_;
    const Piece* piece_ = nullptr; // that of the last stream, unless it has been stopped
    std::vector<Stream> streams_;
};

} // namespace gloam
