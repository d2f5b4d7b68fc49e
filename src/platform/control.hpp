#pragma once

#include "core/id.hpp"

#include <string>
#include <string_view>

namespace gloam {

// Anything that can be pressed: a key (by its position), a mouse button, a notch of the wheel, a
// pad's button or trigger, or a stick pushed one way.
using Control = Id<struct ControlTag>;

// Controls are numbered in these runs, each in SDL's own order.
inline constexpr std::size_t first_mouse_button = 512;
inline constexpr std::size_t first_wheel_notch = first_mouse_button + 5;
inline constexpr std::size_t first_pad_button = first_wheel_notch + 2;
inline constexpr std::size_t first_pad_push = first_pad_button + 15; // two for each axis
inline constexpr std::size_t control_count = first_pad_push + 12;

constexpr bool is_key(Control control) { return control < first_mouse_button; }
constexpr bool is_on_pad(Control control) { return control >= first_pad_button; }

// A key is named for what stands at its position on a US keyboard: "W", "Left Shift". The rest are
// named like "Mouse Left", "Wheel Up", "Pad A", "Pad RT" and "Pad Stick Left". A key that
// a US keyboard lacks may go by its USB number: "Key 100".
Control control_named(std::string_view name);
std::string control_name(Control control);

// What is printed on it. For a key, that is in the player's own layout.
std::string label_of(Control control);

} // namespace gloam
