#pragma once

#include "core/time.hpp"

namespace gloam {

// Turns frames of any length into whole ticks, and the part of one that is left over.
class TickClock {
public:
    int ticks_due(Seconds elapsed) {
        owed_ += elapsed.count() * ticks_a_second;
        const int due = static_cast<int>(owed_);
        owed_ -= static_cast<float>(due);
        return due;
    }

    // How far to draw things from the tick before the last toward the last.
    [[nodiscard]] float between() const { return owed_; }

private:
    float owed_ = 0;
};

} // namespace gloam
