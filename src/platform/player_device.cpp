#include "platform/player_device.hpp"

#include <algorithm>

namespace gloam {

PlayerDevice::PlayerDevice(const Devices& devices, const Player& player)
    : devices_(&devices), pad_(devices.pad(player.pad)), layout_(player.layout), has_all_(false) {}

bool PlayerDevice::held(const PlayerAction& action) const {
    return finds(action, &ControlState::held);
}

bool PlayerDevice::pressed(const PlayerAction& action) const {
    return finds(action, &ControlState::pressed);
}

Vec2 PlayerDevice::left_stick() const {
    if (has_all_) return devices_->left_stick();
    return pad_ != nullptr ? pad_->state.left_stick() : Vec2();
}

Vec2 PlayerDevice::right_stick() const {
    if (has_all_) return devices_->right_stick();
    return pad_ != nullptr ? pad_->state.right_stick() : Vec2();
}

std::optional<Control> PlayerDevice::control_for(const PlayerAction& action,
                                                 std::size_t usual_layout) const {
    const bool on_pad = has_all_ ? devices_->prefers_pad() : !layout_;
    const auto controls =
        action.at(on_pad ? 0 : layout_.value_or(usual_layout)).controls(*devices_, on_pad);
    return controls.empty() ? std::nullopt : std::optional(controls.front());
}

bool PlayerDevice::finds(const PlayerAction& action, Test test) const {
    const auto is_on = [&](const ControlState& state, std::size_t layout) {
        return std::ranges::any_of(action.at(layout).binding(*devices_).controls,
                                   [&](Control control) { return (state.*test)(control); });
    };
    for (std::size_t layout = 0; layout < layout_count; ++layout) {
        if ((has_all_ || layout == layout_) && is_on(devices_->desk(), layout)) return true;
    }
    return std::ranges::any_of(devices_->pads(), [&](const Pad& pad) {
        return (has_all_ || &pad == pad_) && is_on(pad.state, 0);
    });
}

PlayerDevice device_of(const Devices& devices, const Party& party, std::size_t person,
                       std::size_t people) {
    if (people <= 1) return PlayerDevice(devices);
    return {devices, person < party.size() ? party.players()[person] : Player()};
}

} // namespace gloam
