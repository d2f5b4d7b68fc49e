#pragma once

#include "match/replay_file.hpp"
#include "match/translation.hpp"

#include <functional>

namespace gloam {

// Reads a replay's sheets, in this release's Layouts. Damage that the checksums let through is an
// Error when it is reached.
class Reel {
public:
    Reel(ReplayFile file, const Layout& frames, const Layout& traces);
    Reel(const Reel&) = delete;
    Reel& operator=(const Reel&) = delete;

    [[nodiscard]] const ReplayFile& file() const { return file_; }

    void each_trace_sheet(const ReplayBlock& block,
                          const std::function<void(const Sheet&)>& take) const;

    // The next frame will be the last keyframe that isn't after `time`. It gives that one's time.
    Ticks wind_to(Ticks time);
    std::optional<Sheet> next_frame();

private:
    void begin_block(std::size_t block);

    ReplayFile file_;
    Translation frames_;
    Translation traces_;
    std::size_t block_ = 0;
    std::size_t frames_left_ = 0;
    BitReader in_{{}};
    Sheet last_frame_;
};

} // namespace gloam
