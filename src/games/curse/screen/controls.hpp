#pragma once

#include "games/curse/view/view.hpp"
#include "ui/action_table.hpp"
#include "ui/controls_card.hpp"

namespace gloam::curse {

// Their usual controls. `action_table` offers each for rebinding.
struct Actions {
    Action up{"W", "Up"};
    Action left{"A", "Left"};
    Action down{"S", "Down"};
    Action right{"D", "Right"};
    Action run{"Left Shift", "Pad RB", "Pad L3"};
    Action crouch{"Left Ctrl", "C", "Pad LB", "Pad R3"};
    Action attack{"Mouse Left", "Pad RT"};
    Action use{"Mouse Right", "Pad LT"};
    Action door{"E", "Pad A"};
    Action drop{"Q", "Pad Y"};
    Action next_slot{"Wheel Down", "Pad Right", "Pad Down"};
    Action previous_slot{"Wheel Up", "Pad Left", "Pad Up"};
    Action skip{"Tab", "Pad Select"};
    std::array<Action, most_slots> slots{
        {{"1"}, {"2"}, {"3"}, {"4"}, {"5"}, {"6"}, {"7"}, {"8"}, {"9"}}};
};

const Actions& actions();
ActionTable action_table();
ControlsCard controls_card();

// Turns the devices into Inputs. Frames and ticks don't keep step, so a press waits for its tick.
class Controls {
public:
    // `pointed_at` is the place in the world that is under the mouse, if that is in use.
    void read(const Devices& devices, std::optional<Vec2> pointed_at, const Self& self,
              const Rules& rules);
    Input next_input();

    // She is busy elsewhere, and lets go of all but a toggled crouch: typing mustn't unhide her.
    void rest(const Devices& devices);

private:
    void read_gait(const Devices& devices);
    void read_aim(const Devices& devices, std::optional<Vec2> pointed_at, const Self& self,
                  const Rules& rules);
    void read_slot(const Devices& devices, const Self& self, const Rules& rules);

    Input input_;
    Latch running_;
    Latch crouching_;
};

} // namespace gloam::curse
