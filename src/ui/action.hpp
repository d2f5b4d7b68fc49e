#pragma once

#include "platform/devices.hpp"

#include <initializer_list>
#include <vector>

namespace gloam {

// Something that a player can do, and the controls that do it.
class Action {
public:
    Action(std::initializer_list<std::string_view> control_names);

    [[nodiscard]] bool held(const Devices& devices) const;
    [[nodiscard]] bool pressed(const Devices& devices) const;

    // Its controls on a pad, or else those on the keyboard and mouse.
    [[nodiscard]] std::vector<Control> controls(bool on_pad) const;

private:
    std::vector<Control> controls_;
};

// The controls that every menu, and every game's pause, answer to.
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
