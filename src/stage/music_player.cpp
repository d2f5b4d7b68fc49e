#include "stage/music_player.hpp"

namespace gloam {
namespace {

constexpr Seconds time_to_change_piece{1};

// The device is kept this far ahead, so that the music outlasts a stalled frame.
constexpr Seconds music_lead{0.45F};
// That lead is built up over several frames, so that none of them pays for it all.
constexpr std::size_t most_blocks_a_frame = 3;

std::size_t music_blocks_in(Seconds time) {
    return static_cast<std::size_t>(std::ceil(time / Performance::block_time));
}

} // namespace

void MusicPlayer::play(const Piece& piece, const Named<Instrument>& instruments, float danger) {
    if (audio_->is_mute()) return;
    if (piece_ != &piece) {
        stop(time_to_change_piece);
        piece_ = &piece;
        streams_.push_back(
            {Performance(piece, instruments, danger),
             audio_->open_stream({.bus = bus_, .echo = Echo::hall, .reverb = piece.reverb})});
    }
    streams_.back().performance.set_danger(danger);
}

void MusicPlayer::stop(Seconds fade) {
    for (const Stream& stream : streams_) audio_->fade_out(stream.voice, fade);
    piece_ = nullptr;
}

void MusicPlayer::update(Seconds elapsed) {
    std::erase_if(streams_,
                  [&](const Stream& stream) { return !audio_->is_playing(stream.voice); });
    // However slow the frames are, the music must last until the next.
    const std::size_t least = music_blocks_in(std::min(elapsed * 1.25F, music_lead));
    for (Stream& stream : streams_) {
        std::size_t queued = audio_->queued_blocks(stream.voice);
        const std::size_t goal =
            std::clamp(queued + most_blocks_a_frame, least, music_blocks_in(music_lead));
        for (; queued < goal; ++queued)
            audio_->queue(stream.voice, stream.performance.next_block());
    }
}

} // namespace gloam
