#include "core/compress.hpp"
#include "core/encode.hpp"
#include "match/replay_file.hpp"
#include "match/translation.hpp"

namespace gloam {
namespace {

constexpr std::uint32_t frames_a_block = 150;

std::string four_bytes(std::size_t number) {
    BitWriter out;
    out.bits(static_cast<std::uint32_t>(number), 32);
    return std::move(out).finish();
}

} // namespace

std::string replay_opening(const ReplayHeader& header) {
    Tree tree = Tree::table();
    tree.add("game", encode(header.game));
    tree.add("seed", encode(header.seed));
    tree.add("frames", layout_as_tree(header.frames));
    tree.add("traces", layout_as_tree(header.traces));
    tree.add("charter", header.charter);
    return fmt::format("{}{}\n", replay_magic, replay_format) + packed_block(to_json(tree));
}

std::string packed_block(std::string_view payload) {
    const std::string packed = compressed(payload);
    return four_bytes(packed.size()) + packed;
}

std::string replay_ending() { return four_bytes(0); }

ReplayWriter::ReplayWriter(const ReplayHeader& header)
    : written_(replay_opening(header)), last_frame_(empty_sheet(header.frames)) {}

void ReplayWriter::add_frame(Ticks time, const Sheet& frame) {
    if (frame_count_ == 0) from_ = time;
    until_ = time;
    write_changes(frames_, last_frame_, frame);
    last_frame_ = frame;
    if (++frame_count_ < frames_a_block) return;
    written_ += open_block();
    traces_.clear();
    frames_ = {};
    frame_count_ = 0;
    last_frame_ = emptied(std::move(last_frame_));
}

void ReplayWriter::close() {
    closed_ = true;
    if (tell_closed_) tell_closed_();
}

std::string ReplayWriter::bytes() const { return written_ + open_block() + replay_ending(); }

std::string ReplayWriter::open_block() const {
    if (frame_count_ == 0) return {};
    BitWriter out;
    for (const Sheet& sheet : traces_) write_changes(out, emptied(sheet), sheet);
    const std::string traces = std::move(out).finish();
    return packed_block(four_bytes(from_.count()) + four_bytes(until_.count()) +
                        four_bytes(frame_count_) + four_bytes(traces_.size()) +
                        four_bytes(traces.size()) + traces + BitWriter(frames_).finish());
}

} // namespace gloam
