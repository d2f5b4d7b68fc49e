#include "ui/action.hpp"

namespace gloam {

Action::Action(std::initializer_list<std::string_view> control_names) {
    for (const std::string_view name : control_names) controls_.push_back(control_named(name));
}

bool Action::held(const Devices& devices) const {
    return std::ranges::any_of(controls_, [&](Control control) { return devices.held(control); });
}

bool Action::pressed(const Devices& devices) const {
    return std::ranges::any_of(controls_,
                               [&](Control control) { return devices.pressed(control); });
}

std::vector<Control> Action::controls(bool on_pad) const {
    std::vector<Control> chosen = controls_;
    std::erase_if(chosen, [&](Control control) { return is_on_pad(control) != on_pad; });
    return chosen;
}

const MenuActions& menu_actions() {
    static const MenuActions actions;
    return actions;
}

} // namespace gloam
