#pragma once

// What is shown to everybody at once, across the whole screen.

#include "stage/stage.hpp"

namespace gloam::hover {

// The 3, 2, 1 and Go before a round.
class Countdown {
public:
    // Whether the round must still wait.
    [[nodiscard]] bool holds() const { return time_ < length; }

    void advance(Seconds elapsed, Sound& sound);
    void skip() { time_ = 2 * length; }
    void draw(Stage& stage) const;

private:
    static constexpr int counts = 3;
    static constexpr Seconds beat{0.8F};
    static constexpr Seconds length = counts * beat;

    Seconds time_{};
    int beats_sounded_ = 0;
};

// Words on a band across the screen, which has been opening for `time`.
void draw_banner(Stage& stage, std::string_view words, Seconds time);

} // namespace gloam::hover
