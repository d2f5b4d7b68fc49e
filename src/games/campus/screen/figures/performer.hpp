#pragma once

#include "core/time.hpp"
#include "games/campus/screen/figures/troupe.hpp"

namespace gloam::campus {

// One figure's acts, each melting into the next.
class Performer {
public:
    explicit Performer(Speaker who = Speaker::sprocket) : who_(who) { weights_[act_] = 1; }

    [[nodiscard]] Speaker who() const { return who_; }
    [[nodiscard]] Act act() const { return act_; }

    // `speed`, in tiles a second, sets the pace of an act that keeps step with the ground.
    void perform(Act act, float speed = 0);
    void pass_time(Seconds elapsed);

    [[nodiscard]] Pose pose() const { return pose(manner_of(act_).look); }
    [[nodiscard]] Pose pose(Look look) const;

private:
    Speaker who_;
    Act act_ = Act::idle;
    float speed_ = 0;
    float time_ = 0;
    Each<Act, float> weights_{};
    Each<Act, float> cycles_{};
};

} // namespace gloam::campus
