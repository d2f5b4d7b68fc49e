#include "platform/control_state.hpp"

namespace gloam {

bool ControlState::pressed_a_button() const {
    for (std::size_t button = first_pad_button; button < first_pad_push; ++button) {
        if (pressed_[button]) return true;
    }
    return false;
}

bool ControlState::set(std::size_t control, bool down) {
    const bool is_press = down && !held_[control];
    if (is_press) pressed_.set(control);
    held_[control] = down;
    return is_press;
}

// A push begins further out than it ends, so that a resting finger doesn't chatter.
bool ControlState::move_axis(std::size_t axis, float value) {
    constexpr float begins = 0.55F;
    constexpr float ends = 0.35F;
    if (axis >= axes_.size()) return false;
    axes_[axis] = value;
    bool is_press = false;
    for (const std::size_t way : {0, 1}) {
        const std::size_t push = first_pad_push + 2 * axis + way;
        if (set(push, (way == 0 ? -value : value) > (held_[push] ? ends : begins))) is_press = true;
    }
    return is_press;
}

Vec2 ControlState::stick(std::size_t first_axis) const {
    constexpr float dead_zone = 0.22F;
    constexpr float full_tilt = 0.9F;
    const Vec2 raw{axes_[first_axis], axes_[first_axis + 1]};
    return unit_or(raw, {}) * saturate((glm::length(raw) - dead_zone) / (full_tilt - dead_zone));
}

} // namespace gloam
