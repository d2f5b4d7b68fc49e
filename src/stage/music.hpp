#pragma once

#include "stage/synth_tone.hpp"

namespace gloam {

// A piece as it is played, round and round, with each note synthesised while it sounds.
class Performance {
public:
    static constexpr std::size_t block_frames = 512;
    static constexpr Seconds block_time{static_cast<float>(block_frames) / sample_rate};

    // The piece and the instruments must outlive it.
    Performance(const Piece& piece, const Named<Instrument>& instruments, float danger);

    // Parts join quickly as it rises, and leave slowly.
    void set_danger(float danger) { danger_ = danger; }

    // In stereo.
    Samples next_block();

private:
    struct Musician {
        const MusicPart* part = nullptr;
        const Instrument* instrument = nullptr;
        float presence = 0;
        std::size_t notes_played = 0;
        std::vector<Tone> tones{};
    };

    void start_notes(Musician& musician);
    void play(Musician& musician, Samples& stereo) const;

    Seconds bar_;
    float danger_;
    std::vector<Musician> musicians_;
    std::size_t blocks_played_ = 0;
    Random random_;
};

} // namespace gloam
