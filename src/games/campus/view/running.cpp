#include "games/campus/view/running.hpp"

namespace gloam::campus {
namespace {

float quickened(const Running& run, Vec2 from_and_to, float later) {
    const float part = saturate((seconds(run.time) + later) / run.course.quickening.count());
    return glm::mix(from_and_to.x, from_and_to.y, part);
}

} // namespace

Rect Runner::box() const {
    const float tall = is_sliding() ? stature::sliding : stature::upright;
    return {{x - stature::half_width, height}, {x + stature::half_width, height + tall}};
}

float Running::pace(float later) const { return quickened(*this, course.pace, later); }
float Running::gap(float later) const { return quickened(*this, course.gap, later); }

float speed_of(const Running& run, const RunnerRules& rules) {
    constexpr float stumbling = 0.6F;
    const float recovery = 1 - Seconds(run.her.stumble) / stature::stumble;
    return run.pace() * glm::mix(stumbling, 1.0F, saturate(recovery)) *
           (run.her.burst > no_ticks ? rules.burst_pace : 1);
}

void stride(Runner& her, const Input& input, float speed) {
    constexpr float take_off = 4 * stature::leap / stature::in_the_air.count();
    constexpr float gravity = 2 * take_off / stature::in_the_air.count();
    constexpr Ticks forgiven{8};
    her.x += speed * tick_seconds;
    count_down(her.early_jump);
    if (input.jump) her.early_jump = forgiven;
    if (her.height == 0) count_down(her.slide);
    if (her.height == 0 && her.early_jump > no_ticks) {
        her.rise = take_off;
        her.slide = her.early_jump = no_ticks;
    } else if (input.sneak) {
        her.slide = her.slide > no_ticks ? std::max(her.slide, Ticks(2)) : ticks(stature::slide);
        // In the air it is a dive, which ends in the slide.
        if (her.height > 0) her.rise = std::min(her.rise, -take_off);
    }
    her.height += (her.rise - gravity * tick_seconds / 2) * tick_seconds;
    her.rise -= gravity * tick_seconds;
    if (her.height <= 0) her.height = her.rise = 0;
}

} // namespace gloam::campus
