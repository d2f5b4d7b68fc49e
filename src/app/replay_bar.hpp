#pragma once

#include "match/replay_controls.hpp"
#include "ui/widgets.hpp"

namespace gloam {

// The timeline and controls along the foot of a replay, worked by mouse, keys or pad.
class ReplayBar {
public:
    enum class Answer {
        none,
        busy, // this frame's input was for the bar, and not for the match behind it
        leave
    };

    explicit ReplayBar(ReplayControls& playback)
        : playback_(&playback), players_(playback.players()) {}

    Answer take_input(Stage& stage);
    void draw(Stage& stage) const;

private:
    void take_seeking(Stage& stage);
    void step_eyes(int step);
    [[nodiscard]] bool is_at_end() const { return playback_->time() >= playback_->length(); }
    [[nodiscard]] float x_of(Ticks time) const;

    void draw_timeline(Stage& stage) const;
    void draw_damage(Stage& stage) const;

    ReplayControls* playback_;
    std::vector<std::string> players_;
    int doublings_ = 0; // of the speed
    bool paused_ = false;
    bool dragging_ = false;
    Seconds held_for_{}; // a key that seeks
    Seconds age_{};
};

} // namespace gloam
