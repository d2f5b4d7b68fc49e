#include "platform/action.hpp"

#include "platform/devices.hpp"

#include <algorithm>

namespace gloam {

Action::Action(std::initializer_list<std::string_view> control_names) {
    usual_.controls.reserve(control_names.size());
    for (const std::string_view name : control_names)
        usual_.controls.push_back(control_named(name));
}

bool Action::held(const Devices& devices) const {
    return std::ranges::any_of(binding(devices).controls,
                               [&](Control control) { return devices.held(control); });
}

bool Action::pressed(const Devices& devices) const {
    return std::ranges::any_of(binding(devices).controls,
                               [&](Control control) { return devices.pressed(control); });
}

const Binding& Action::binding(const Devices& devices) const {
    const auto chosen = devices.bindings.find(this);
    return chosen == devices.bindings.end() ? usual_ : chosen->second;
}

std::vector<Control> Action::controls(const Devices& devices, bool on_pad) const {
    std::vector<Control> chosen = binding(devices).controls;
    std::erase_if(chosen, [&](Control control) { return is_on_pad(control) != on_pad; });
    return chosen;
}

bool Action::is_unbound(const Devices& devices, bool on_pad) const {
    const auto is_there = [&](Control control) { return is_on_pad(control) == on_pad; };
    return std::ranges::any_of(usual_.controls, is_there) &&
           std::ranges::none_of(binding(devices).controls, is_there);
}

bool Latch::read(const Action& action, const Devices& devices) {
    const bool toggles = action.binding(devices).toggles;
    on_ = toggles && is_toggled_on(devices) != action.pressed(devices);
    interruptions_ = devices.interruptions();
    return toggles ? on_ : action.held(devices);
}

bool Latch::is_toggled_on(const Devices& devices) const {
    return on_ && interruptions_ == devices.interruptions();
}

} // namespace gloam
