#include "match/reel.hpp"

namespace gloam {

Reel::Reel(ReplayFile file, const Layout& frames, const Layout& traces)
    : file_(std::move(file)), frames_(file_.header.frames, frames),
      traces_(file_.header.traces, traces) {
    begin_block(0);
}

void Reel::each_trace_sheet(const ReplayBlock& block,
                            const std::function<void(const Sheet&)>& take) const {
    const Sheet empty = empty_sheet(file_.header.traces);
    BitReader in(block.traces);
    for (std::size_t i = 0; i < block.trace_sheets; ++i) take(traces_.of(read_changes(in, empty)));
}

Ticks Reel::wind_to(Ticks time) {
    const auto after = std::ranges::upper_bound(file_.blocks, time, {}, &ReplayBlock::from);
    begin_block(std::max<std::ptrdiff_t>(after - file_.blocks.begin() - 1, 0));
    return file_.blocks[block_].from;
}

std::optional<Sheet> Reel::next_frame() {
    if (frames_left_ == 0) {
        if (block_ + 1 == file_.blocks.size()) return std::nullopt;
        begin_block(block_ + 1);
    }
    --frames_left_;
    last_frame_ = read_changes(in_, last_frame_);
    return frames_.of(last_frame_);
}

void Reel::begin_block(std::size_t block) {
    block_ = block;
    frames_left_ = file_.blocks[block].frame_count;
    in_ = BitReader(file_.blocks[block].frames);
    last_frame_ = empty_sheet(file_.header.frames);
}

} // namespace gloam
