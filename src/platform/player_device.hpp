#pragma once

#include "platform/party.hpp"

namespace gloam {

// Something that each person at a shared screen can do: an Action for each layout of the keyboard.
// The first has the pad's controls too.
using PlayerAction = std::array<Action, layout_count>;

// The devices as far as they are one person's. It is good for one frame.
class PlayerDevice {
public:
    // All of them, as for someone who plays alone.
    explicit PlayerDevice(const Devices& devices) : devices_(&devices) {}
    PlayerDevice(const Devices& devices, const Player& player);

    [[nodiscard]] bool held(const PlayerAction& action) const;
    [[nodiscard]] bool pressed(const PlayerAction& action) const;

    [[nodiscard]] Vec2 left_stick() const;
    [[nodiscard]] Vec2 right_stick() const;

    // The control to show her for an action, unless she has left it with none. Someone alone is
    // shown the pad's while that is in use, and otherwise those of `usual_layout`.
    [[nodiscard]] std::optional<Control> control_for(const PlayerAction& action,
                                                     std::size_t usual_layout = 0) const;

private:
    using Test = bool (ControlState::*)(Control) const;
    [[nodiscard]] bool finds(const PlayerAction& action, Test test) const;

    const Devices* devices_;
    const Pad* pad_ = nullptr;
    std::optional<std::size_t> layout_;
    bool has_all_ = true;
};

// The device of one of the `people` in a match. One who is not in the party has none.
PlayerDevice device_of(const Devices& devices, const Party& party, std::size_t person,
                       std::size_t people);

// How a game lets several people play at one screen.
struct Sharing {
    std::size_t most = 1;
    std::vector<const PlayerAction*> actions; // any of their keys joins; the first is advertised
    const PlayerAction* left = nullptr;       // these two change her personal choice
    const PlayerAction* right = nullptr;
    const PlayerAction* leave = nullptr; // at the keyboard; a pad leaves as it goes back in menus
};

} // namespace gloam
