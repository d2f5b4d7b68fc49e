#pragma once

#include "platform/control.hpp"

#include <initializer_list>
#include <map>
#include <vector>

namespace gloam {

class Devices;

// What works an Action.
struct Binding {
    std::vector<Control> controls;
    bool toggles = false; // a press turns it on and the next turns it off; see Latch

    bool operator==(const Binding&) const = default;
};

// Something that a player can do, and the controls that do it unless she has chosen others. Her
// choice is kept under its address, so one that she can rebind must be static.
class Action {
public:
    Action(std::initializer_list<std::string_view> control_names);

    [[nodiscard]] bool held(const Devices& devices) const;
    [[nodiscard]] bool pressed(const Devices& devices) const;

    [[nodiscard]] const Binding& usual_binding() const { return usual_; }
    [[nodiscard]] const Binding& binding(const Devices& devices) const;

    // Its controls on a pad, or else those on the keyboard and mouse.
    [[nodiscard]] std::vector<Control> controls(const Devices& devices, bool on_pad) const;

    // Whether she has left it with no control on a device where it usually has one.
    [[nodiscard]] bool is_unbound(const Devices& devices, bool on_pad) const;

private:
    Binding usual_;
};

// The bindings that a player has chosen.
using Bindings = std::map<const Action*, Binding>;

// Whether an action is on: while it is held or, if she has it toggle, from one press to the next.
// Losing the window's focus, or the pad, turns it off.
class Latch {
public:
    // Call once in each frame of play.
    bool read(const Action& action, const Devices& devices);

    // Whether it is on with no finger on it.
    [[nodiscard]] bool is_toggled_on(const Devices& devices) const;
    void release() { on_ = false; }

private:
    bool on_ = false;
    unsigned interruptions_ = 0; // when it was last read
};

} // namespace gloam
