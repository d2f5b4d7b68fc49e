#pragma once

#include "games/possess/view/input.hpp"
#include "ui/action_table.hpp"
#include "ui/controls_card.hpp"

namespace gloam::possess {

// Their usual controls. `action_table` offers each for rebinding.
struct Actions {
    Action up{"W", "Up"};
    Action left{"A", "Left"};
    Action down{"S", "Down"};
    Action right{"D", "Right"};
    Action basic{"Mouse Left", "Pad RT", "Pad X"};
    Action special{"Mouse Right", "Left Shift", "Pad LT", "Pad Y"};
    Action possess{"Space", "E", "Pad RB", "Pad A"};
    Action leave{"Q", "Pad LB", "Pad B"};
    Action build{"Tab", "Pad Select"};
};

const Actions& actions();
ActionTable action_table();
ControlsCard controls_card();

// Rewrites the card for rules by which a host's death is her own.
void tell_of_fatal_hosts(ControlsCard& card);

// Turns the devices into Inputs. Frames and ticks don't keep step, so a press waits for its tick.
class Controls {
public:
    // `to_pointer` is from her body to the mouse, in tiles, if that is in use.
    void read(const Devices& devices, std::optional<Vec2> to_pointer);
    Input next_input();

    // She is busy with a menu, and lets go of everything.
    void rest() { *this = {}; }

private:
    // Abilities cost health, so a button that was pressed for a menu uses none while it stays down.
    struct Hold {
        void read(const Action& action, const Devices& devices);
        bool take() { return std::exchange(is_new, false) || is_down; }

        bool is_new = false;
        bool is_down = false;
    };

    Input input_;
    Hold basic_;
    Hold special_;
};

} // namespace gloam::possess
