#include "games/campus/screen/figures/performer.hpp"

#include "stage/camera.hpp"

namespace gloam::campus {

void Performer::perform(Act act, float speed) {
    if (act != act_ && !manner_of(act).repeats) cycles_[act] = 0;
    act_ = act;
    speed_ = speed;
}

void Performer::pass_time(Seconds elapsed) {
    constexpr Seconds melting{0.11F};
    constexpr float quickest = 3.4F; // cycles a second, beyond which legs are only a blur
    constexpr float slowest = 1.25F;
    time_ += elapsed.count();
    for (const Act act : every<Act>())
        weights_[act] = eased(weights_[act], act == act_ ? 1.0F : 0.0F, elapsed, melting);
    const Manner manner = manner_of(act_);
    const bool keeps_step = manner.stride > 0 && speed_ > 0;
    const float rate =
        keeps_step ? std::clamp(speed_ / manner.stride, slowest, quickest) : 1 / manner.period;
    cycles_[act_] += rate * elapsed.count();
}

Pose Performer::pose(Look look) const {
    constexpr float faintest = 0.01F;
    const Troupe& troupe = Troupe::shipped();
    Pose pose{};
    for (const Act act : every<Act>()) {
        if (weights_[act] > faintest) troupe.act(pose, who_, act, cycles_[act], weights_[act]);
    }
    troupe.wear(pose, who_, look, time_);
    return pose;
}

} // namespace gloam::campus
