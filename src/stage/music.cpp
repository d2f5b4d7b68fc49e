#include "stage/music.hpp"

namespace gloam {
namespace {

// A part at volume 1 lies well under the effects, which carry what the player needs to know.
constexpr float music_level = 0.06F;
constexpr float accent_volume = 1.5F;
constexpr std::size_t most_tones_a_part = 48;

// A part swells in over this much danger, up to its own mark.
constexpr float joining_span = 0.15F;
constexpr Seconds time_to_join{1.2F};
constexpr Seconds time_to_leave{5};

float presence_at(const MusicPart& part, float danger) {
    if (danger >= part.danger) return 1;
    return part.danger > 0 ? smooth(std::max(part.danger - joining_span, 0.0F), part.danger, danger)
                           : 1;
}

} // namespace

Performance::Performance(const Piece& piece, const Named<Instrument>& instruments, float danger)
    : bar_(piece.bar()), danger_(danger) {
    for (const MusicPart& part : piece.parts) {
        musicians_.push_back({.part = &part,
                              .instrument = &instruments[instruments.find(part.instrument).value()],
                              .presence = presence_at(part, danger)});
    }
}

Samples Performance::next_block() {
    Samples stereo(2 * block_frames);
    for (Musician& musician : musicians_) {
        start_notes(musician);
        play(musician, stereo);
        std::erase_if(musician.tones, [](const Tone& tone) { return tone.samples_left() == 0; });
    }
    ++blocks_played_;
    return stereo;
}

void Performance::start_notes(Musician& musician) {
    const Score& score = musician.part->score;
    // In doubles, so that the beat is still steady after an evening on one piece.
    const double now = static_cast<double>(blocks_played_ * block_frames) / sample_rate;
    for (;; ++musician.notes_played) {
        const Score::Note& note = score.notes[musician.notes_played % score.notes.size()];
        const std::size_t rounds = musician.notes_played / score.notes.size();
        const double bar = static_cast<double>(rounds) * score.bars + note.start;
        const Seconds wait{static_cast<float>(bar * bar_.count() - now)};
        if (wait >= block_time) return;
        if (musician.tones.size() >= most_tones_a_part) continue;
        // No player strikes twice alike.
        const Touch touch{.semitones = note.semitones,
                          .volume = (note.accented ? accent_volume : 1) * random_.between(0.85F, 1),
                          .delay = wait + Seconds{random_.between(0, 0.008F)},
                          .length = bar_ * note.length};
        add_tones(musician.tones, musician.instrument->strands, touch, random_);
    }
}

void Performance::play(Musician& musician, Samples& stereo) const {
    const MusicPart& part = *musician.part;
    const float from = musician.presence;
    const float goal = presence_at(part, danger_);
    const float to =
        approach(from, goal, block_time / (goal > from ? time_to_join : time_to_leave));
    musician.presence = to;
    if (from == 0 && to == 0) {
        // A waiting part keeps its place, so that it can swell in during a long note.
        for (Tone& tone : musician.tones) tone.skip(block_frames);
        return;
    }
    std::array<float, block_frames> mono{};
    for (Tone& tone : musician.tones) tone.add_to(mono);
    const Vec2 sides = heading((part.pan + 1) * pi / 4) * part.volume * music_level;
    for (std::size_t i = 0; i < block_frames; ++i) {
        const float sample = mono[i] * (from + (to - from) * static_cast<float>(i) / block_frames);
        stereo[2 * i] += sample * sides.x;
        stereo[2 * i + 1] += sample * sides.y;
    }
}

} // namespace gloam
