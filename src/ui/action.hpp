#pragma once

#include "platform/devices.hpp"

namespace gloam {

// The controls that every menu, and every game's pause, answer to. Only chat can be rebound.
struct MenuActions {
    Action up{"Up", "W", "Pad Up", "Pad Stick Up"};
    Action down{"Down", "S", "Pad Down", "Pad Stick Down"};
    Action left{"Left", "A", "Pad Left", "Pad Stick Left"};
    Action right{"Right", "D", "Pad Right", "Pad Stick Right"};
    Action accept{"Return", "Space", "Keypad Enter", "Pad A"};
    Action click{"Mouse Left"};
    Action back{"Escape", "Pad B"};
    Action pause{"Escape", "Pad Start"};
    Action chat{"T", "Return"};
    Action fullscreen{"F11"};
};

const MenuActions& menu_actions();

} // namespace gloam
