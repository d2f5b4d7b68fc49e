#pragma once

#include "games/campus/view/input.hpp"
#include "platform/devices.hpp"
#include "ui/action_table.hpp"
#include "ui/controls_card.hpp"

namespace gloam::campus {

// Their usual controls. `action_table` offers each for rebinding.
struct Actions {
    Action up{"W", "Up"};
    Action left{"A", "Left"};
    Action down{"S", "Down"};
    Action right{"D", "Right"};
    Action sneak{"Left Shift", "C", "Pad B", "Pad LT"};
    Action interact{"E", "Space", "Pad A"};
    Action inventory{"Q", "Mouse Middle", "Pad Select"};
};

const Actions& actions();
ActionTable action_table();
ControlsCard controls_card();

// A line of the story, with {sneak} and the like put as her own controls on the device in use.
std::string with_controls(const Devices& devices, std::string_view text);

// Turns the devices into Inputs. Frames and ticks don't keep step, so a press waits for its tick.
class Controls {
public:
    void read_on_foot(const Devices& devices);
    void read_running(const Devices& devices);
    Input next_input();

    // She is busy with a page, and lets go of everything.
    void rest() { *this = {}; }

private:
    void read_inventory(const Devices& devices);

    Input input_;
    Latch crouch_;
    bool is_tapped_ = false; // a slide that was asked for, however briefly
};

} // namespace gloam::campus
