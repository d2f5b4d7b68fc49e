#include "ui/action_table.hpp"

namespace gloam {
namespace {

bool is_worked_by(const Binding& binding, Control control) {
    return std::ranges::find(binding.controls, control) != binding.controls.end();
}

// Only what differs from the usual is kept, so that equal Bindings mean equal controls.
void choose_binding(Devices& devices, const Action& action, Binding binding) {
    if (binding == action.usual_binding()) {
        devices.bindings.erase(&action);
    } else {
        devices.bindings[&action] = std::move(binding);
    }
}

void choose_controls(Devices& devices, const Action& action, bool on_pad,
                     const std::vector<Control>& chosen) {
    Binding binding = action.binding(devices);
    std::vector<Control>& all = binding.controls;
    all = action.controls(devices, !on_pad);
    all.insert(on_pad ? all.end() : all.begin(), chosen.begin(), chosen.end());
    choose_binding(devices, action, std::move(binding));
}

} // namespace

ActionTable common_actions() {
    return {.name = "common",
            .rows = {{.key = "chat",
                      .title = "Chat",
                      .action = &menu_actions().chat,
                      .help = "Starts a line to the room, in any online game.",
                      .pad_words = "Needs a keyboard"}}};
}

bool is_kept_for_menus(Control control) {
    return is_worked_by(menu_actions().pause.usual_binding(), control) ||
           is_worked_by(menu_actions().fullscreen.usual_binding(), control);
}

void bind_control(Devices& devices, const Action& action, std::size_t place, Control control) {
    std::vector<Control> chosen = action.controls(devices, is_on_pad(control));
    const auto already = std::ranges::find(chosen, control);
    if (already != chosen.end()) {
        if (place < chosen.size()) std::swap(*already, chosen[place]);
    } else if (place < chosen.size()) {
        chosen[place] = control;
    } else {
        chosen.push_back(control);
    }
    choose_controls(devices, action, is_on_pad(control), chosen);
}

void clear_control(Devices& devices, const Action& action, std::size_t place, bool on_pad) {
    std::vector<Control> chosen = action.controls(devices, on_pad);
    if (place < chosen.size()) chosen.erase(chosen.begin() + static_cast<std::ptrdiff_t>(place));
    choose_controls(devices, action, on_pad, chosen);
}

void set_toggling(Devices& devices, const Action& action, bool toggles) {
    choose_binding(devices, action, {action.binding(devices).controls, toggles});
}

void reset_bindings(Devices& devices, const ActionTable& table) {
    for (const NamedAction& row : table.rows) devices.bindings.erase(row.action);
}

std::vector<std::string> rivals_of(const Devices& devices, const ActionTable& table,
                                   const Action& action, Control control) {
    std::vector<std::string> titles;
    for (const auto* rows : {&table.rows, &table.fixed}) {
        for (const NamedAction& row : *rows) {
            if (row.action != &action && is_worked_by(row.action->binding(devices), control))
                titles.push_back(row.title);
        }
    }
    return titles;
}

} // namespace gloam
