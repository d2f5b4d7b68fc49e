#pragma once

#include "core/geometry.hpp"
#include "platform/control.hpp"

#include <array>
#include <bitset>

namespace gloam {

// How the controls of one device stand in this frame.
class ControlState {
public:
    // A tap shorter than a frame is held for that frame.
    [[nodiscard]] bool held(Control control) const { return held_[control] || pressed_[control]; }
    [[nodiscard]] bool pressed(Control control) const { return pressed_[control]; }

    // Whether any of a pad's buttons was pressed. A stick may be knocked, so it doesn't count.
    [[nodiscard]] bool pressed_a_button() const;

    // At most 1 long, and zero near the centre.
    [[nodiscard]] Vec2 left_stick() const { return stick(0); }
    [[nodiscard]] Vec2 right_stick() const { return stick(2); }

    // Each says whether that made a press.
    bool set(std::size_t control, bool down);
    bool move_axis(std::size_t axis, float value);

    void spend_presses() { pressed_.reset(); }

private:
    [[nodiscard]] Vec2 stick(std::size_t first_axis) const;

    std::bitset<control_count> held_;
    std::bitset<control_count> pressed_;
    std::array<float, 6> axes_{};
};

} // namespace gloam
