#include "games/possess/screen/controls.hpp"

#include "core/text.hpp"

namespace gloam::possess {

const Actions& actions() {
    static const Actions all;
    return all;
}

ActionTable action_table() {
    static const Action left_stick{"Pad Stick Up", "Pad Stick Down", "Pad Stick Left",
                                   "Pad Stick Right"};
    static const Action right_stick{"Pad Aim Up", "Pad Aim Down", "Pad Aim Left", "Pad Aim Right"};
    const Actions& act = actions();
    return {
        .name = "possess",
        .rows = {{"up", "Move up", &act.up, "Walks toward the top of the screen.", "Left stick"},
                 {"left", "Move left", &act.left, "Walks toward the left.", "Left stick"},
                 {"down", "Move down", &act.down, "Walks toward the foot of the screen.",
                  "Left stick"},
                 {"right", "Move right", &act.right, "Walks toward the right.", "Left stick"},
                 {"basic", "Attack", &act.basic, "Costs a host a little. Hold it to repeat."},
                 {"special", "Special", &act.special, "Costs a host much. As yourself, you blink."},
                 {"possess", "Possess", &act.possess, "Takes the enemy that is marked."},
                 {"leave", "Step out", &act.leave, "Leaves your host, for nothing."},
                 {"build", "Upgrades", &act.build,
                  "Stops the clock, to read or salvage what you hold."}},
        .fixed = {{"", "Move", &left_stick}, {"", "Aim", &right_stick}}};
}

ControlsCard controls_card() {
    const Actions& act = actions();
    return {.tips = {{"possess/art/hud/hourglass", "Your health is a clock",
                      "It drains every second. In a host, the host's\ndrains instead, and yours "
                      "rests."},
                     {"possess/art/moves/possess", "Wear your enemies",
                      "Take the one that is marked, and fight with\nits abilities. They cost it "
                      "health."},
                     {"possess/art/hud/skull", "Get out in time",
                      "A host that dies round you hurts you badly.\nJump to another, or step out."},
                     {"possess/art/hud/heart", "Build, or mend",
                      "Hold five kinds of upgrade, and stack them.\nSalvage any for health of your "
                      "own."},
                     {"possess/art/hud/door", "Three levels to the way out",
                      "The run is saved at every door,\nand when you quit."}},
            .rows = {{"Move", {&act.up, &act.left, &act.down, &act.right}, "", "Left stick"},
                     {"Aim", {}, "Mouse", "Right stick"},
                     {"Attack", {&act.basic}},
                     {"Special", {&act.special}},
                     {"Possess", {&act.possess}},
                     {"Step out", {&act.leave}},
                     {"Upgrades", {&act.build}},
                     {"Menu", {&menu_actions().pause}}}};
}

void tell_of_fatal_hosts(ControlsCard& card) {
    for (ControlsCard::Tip& tip : card.tips)
        tip.text = replaced(tip.text, "hurts you badly", "ends the run");
}

void Controls::Hold::read(const Action& action, const Devices& devices) {
    const bool is_pressed = action.pressed(devices);
    is_new = is_new || is_pressed;
    is_down = (is_down || is_pressed) && action.held(devices);
}

void Controls::read(const Devices& devices, std::optional<Vec2> to_pointer) {
    constexpr float full_tilt = 6; // tiles
    const Actions& act = actions();
    const auto axis = [&](const Action& less, const Action& more) {
        return int{more.held(devices)} - int{less.held(devices)};
    };
    input_.walk =
        limited(Vec2(axis(act.left, act.right), axis(act.up, act.down)) + devices.left_stick(), 1);
    input_.aim = to_pointer.value_or(devices.right_stick() * full_tilt);
    input_.possess = input_.possess || act.possess.pressed(devices);
    input_.leave = input_.leave || act.leave.pressed(devices);
    basic_.read(act.basic, devices);
    special_.read(act.special, devices);
}

Input Controls::next_input() {
    input_.basic = basic_.take();
    input_.special = special_.take();
    return std::exchange(input_, without_presses(input_));
}

} // namespace gloam::possess
