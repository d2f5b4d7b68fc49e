#pragma once

// What a player can rebind, and the rules for doing so.

#include "ui/action.hpp"

#include <span>

namespace gloam {

// On the keyboard and mouse, and as many again on a pad.
inline constexpr std::size_t most_controls = 2;

struct NamedAction {
    std::string key; // in the settings file
    std::string title;
    const Action* action = nullptr;
    std::string help{};
    std::string pad_words{}; // shown in place of pad controls, for one that can have none
    bool can_toggle = false; // its game reads it through a Latch
};

// A game's actions. Two that share a control are in conflict, so each layout of a shared keyboard
// has rows of its own in the one table.
struct ActionTable {
    std::string name;
    std::vector<NamedAction> rows;
    std::vector<NamedAction> fixed{}; // what else the game reads, such as a stick: only to warn of
};

// What every game has beside its own: chat.
ActionTable common_actions();

// Pause and fullscreen keep their controls, so that there is always a way back to the settings.
bool is_kept_for_menus(Control control);

// Puts a control at that place among the action's controls on the same device.
void bind_control(Devices& devices, const Action& action, std::size_t place, Control control);
void clear_control(Devices& devices, const Action& action, std::size_t place, bool on_pad);
void set_toggling(Devices& devices, const Action& action, bool toggles);
void reset_bindings(Devices& devices, const ActionTable& table);

// The titles of the table's other actions that the control also works.
std::vector<std::string> rivals_of(const Devices& devices, const ActionTable& table,
                                   const Action& action, Control control);

} // namespace gloam
