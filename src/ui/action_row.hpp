#pragma once

// An action's row on the settings screen: its title, then a column for each of its places.

#include "stage/stage.hpp"
#include "ui/action_table.hpp"

namespace gloam {

// The columns are the keyboard's places and then the pad's.
bool is_pad_column(std::size_t column);
std::size_t columns_of(const NamedAction& row);
Rect place_area(const Rect& line, std::size_t column);
float middle_of_device(bool on_pad);

// What is wrong with an action's controls, in a few words; nothing if all is well.
std::string flaw_of(const Devices& devices, const ActionTable& table, const Action& action);

// The row's own help, unless the control in that column is in conflict.
std::string help_for(const Devices& devices, const ActionTable& table, const NamedAction& row,
                     std::size_t column);

// `focus` is the column that has the cursor, or -1.
void draw_action_row(Stage& stage, const ActionTable& table, const NamedAction& row,
                     const Rect& area, int focus);

} // namespace gloam
