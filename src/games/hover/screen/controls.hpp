#pragma once

#include "games/hover/view/craft.hpp"
#include "platform/player_device.hpp"
#include "ui/action_table.hpp"
#include "ui/controls_card.hpp"

#include <set>

namespace gloam::hover {

// Their usual controls: the left keys with the pad's, and the right keys. `action_table` offers
// each for rebinding.
struct Actions {
    PlayerAction thrust{Action{"W", "Pad Up"}, Action{"Up"}};
    PlayerAction reverse{Action{"S", "Pad Down"}, Action{"Down"}};
    PlayerAction turn_left{Action{"A", "Pad Left"}, Action{"Left"}};
    PlayerAction turn_right{Action{"D", "Pad Right"}, Action{"Right"}};
    PlayerAction strafe_left{Action{"Q", "Pad LB"}, Action{"N"}};
    PlayerAction strafe_right{Action{"E", "Pad RB"}, Action{"M"}};
    PlayerAction rocket{Action{"Space", "Pad RT"}, Action{"L"}};
    PlayerAction spikes{Action{"F", "Pad X"}, Action{"K"}};
    PlayerAction flame{Action{"G", "Pad LT"}, Action{"J"}};
    PlayerAction dash{Action{"Left Shift", "Pad A"}, Action{"Right Shift"}};
};

const Actions& actions();
ActionTable action_table();
Sharing sharing();

// For the controls card, which shows the columns of the devices that the party holds.
std::vector<ControlsCard::Row> card_rows();

// Turns one person's device into her Inputs. Frames and ticks don't keep step, so a press waits for
// its tick.
class Controls {
public:
    // She is one of the `people` at this screen. Alone, she may use every device.
    explicit Controls(std::size_t person = 0, std::size_t people = 1)
        : person_(person), people_(people) {}

    // Call one of these in each frame. She rests while she is busy with a menu or with chat.
    void read(const Stage& stage);
    void rest();

    // Call once a tick, with her craft as it now stands.
    Input next_input(const Craft& craft, const Rules& rules);

    // What to show her for an action, unless she has left it with no control.
    [[nodiscard]] std::optional<Control> control_for(const Stage& stage,
                                                     const PlayerAction& action) const;

private:
    [[nodiscard]] PlayerDevice device(const Stage& stage) const;
    [[nodiscard]] bool is_on(const PlayerAction& action) const;
    [[nodiscard]] float lever(const PlayerAction& less, const PlayerAction& more) const;
    float turn_by_keys();

    std::size_t person_;
    std::size_t people_;
    std::size_t layout_ = 0; // the one that was touched last
    std::set<const PlayerAction*> held_;
    std::set<const PlayerAction*> pressed_; // since the last tick
    Vec2 course_{};                         // the sticks, as on the screen
    Vec2 slide_{};
    float turn_ = 0; // by keys, in the last tick
};

} // namespace gloam::hover
