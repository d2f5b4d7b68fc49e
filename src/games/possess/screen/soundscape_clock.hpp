#pragma once

#include "games/possess/screen/soundscape_cues.hpp"

namespace gloam::possess {

// How near the pool in use is to its end: 0 with plenty of time, and 1 as it runs out.
float nearness_of_the_end(const Clock& clock);

// The clock as she hears it: a host ticks, and her own heart beats. Both quicken and grow louder
// toward the end, and a bell counts the last seconds.
class AudibleClock {
public:
    static constexpr int counted_seconds = 5;

    // Call for each tick in which time passes.
    void add_cues(SoundCues& cues, const View& view);

private:
    float swing_ = 0; // it sounds at 1
    bool is_tock_ = false;
    int counted_ = counted_seconds + 1; // the second that the bell last rang for
};

} // namespace gloam::possess
