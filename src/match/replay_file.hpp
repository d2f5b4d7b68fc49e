#pragma once

// A replay with its types taken off. docs/replays.md describes the format.

#include "core/flatten.hpp"
#include "core/tree.hpp"

#include <functional>

namespace gloam {

inline constexpr std::string_view replay_magic = "Gloam replay, format ";
inline constexpr int replay_format = 2;
inline constexpr Ticks longest_replay = std::chrono::hours(4);

struct ReplayHeader {
    std::string game;
    std::uint64_t seed = 0;
    Tree charter{};
    Layout frames{};
    Layout traces{}; // of what lasts too long, and is too much, to repeat in every keyframe
};

// A file is its opening, then its blocks, each packed, and then its ending.
std::string replay_opening(const ReplayHeader& header);
std::string packed_block(std::string_view payload);
std::string replay_ending();

class ReplayWriter {
public:
    explicit ReplayWriter(const ReplayHeader& header);

    void add_frame(Ticks time, const Sheet& frame);

    // They belong to the frame that is added next.
    void add_traces(Sheet traces) { traces_.push_back(std::move(traces)); }

    // No more will be added.
    void close();
    void when_closed(std::function<void()> tell) { tell_closed_ = std::move(tell); }
    [[nodiscard]] bool is_closed() const { return closed_; }

    // A whole file, of all that has been added so far.
    [[nodiscard]] std::string bytes() const;

private:
    [[nodiscard]] std::string open_block() const;

    std::string written_;
    std::vector<Sheet> traces_; // of the open block, like all that follows
    BitWriter frames_;
    std::uint32_t frame_count_ = 0;
    Sheet last_frame_;
    Ticks from_{};
    Ticks until_{};
    bool closed_ = false;
    std::function<void()> tell_closed_;
};

struct ReplayBlock {
    Ticks from{};  // the time of its first frame
    Ticks until{}; // and of its last
    std::size_t frame_count = 0;
    std::size_t trace_sheets = 0;
    std::string traces{}; // sheets, each written whole
    std::string frames{}; // a sheet written whole, and then changes
};

struct ReplayFile {
    ReplayHeader header;
    std::vector<ReplayBlock> blocks{}; // at least one, in order
    bool is_whole = true;              // or else the blocks stop where the damage begins
};

// A file with nothing to play, of a newer format or past a limit is an Error.
ReplayFile parse_replay(std::string_view bytes);

} // namespace gloam
