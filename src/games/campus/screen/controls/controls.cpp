#include "games/campus/screen/controls/controls.hpp"

#include "core/each.hpp"
#include "core/text.hpp"
#include "ui/action.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

// These work the inventory, and can't be rebound.
struct InventoryControls {
    Action numbers{"1", "2", "3", "4", "5", "6"};
    Action wheel_left{"Wheel Up"};
    Action wheel_right{"Wheel Down"};
    Action chord_left{"Pad A"};
    Action chord_right{"Pad B"};
    Action chord_equip{"Pad Down", "Pad Stick Down"};
};

const InventoryControls& inventory_controls() {
    static const InventoryControls all;
    return all;
}

bool is_chording(const Devices& devices) {
    return std::ranges::any_of(actions().inventory.controls(devices, true),
                               [&](Control control) { return devices.held(control); });
}

std::string word_for(const Devices& devices, const Action& action) {
    const std::vector<Control> controls = action.controls(devices, devices.prefers_pad());
    return controls.empty() ? "[unbound]" : fmt::format("[{}]", label_of(controls[0]));
}

} // namespace

const Actions& actions() {
    static const Actions all;
    return all;
}

ActionTable action_table() {
    static const Action stick{"Pad Stick Up", "Pad Stick Down", "Pad Stick Left",
                              "Pad Stick Right"};
    static const Action wheel{"Wheel Up", "Wheel Down"};
    const Actions& act = actions();
    return {
        .name = "campus",
        .rows = {{"up", "Move up", &act.up, "In the runner, it jumps.", "Left stick"},
                 {"left", "Move left", &act.left, "Walks toward the left.", "Left stick"},
                 {"down", "Move down", &act.down, "In the runner, it slides.", "Left stick"},
                 {"right", "Move right", &act.right, "Walks toward the right.", "Left stick"},
                 {"sneak", "Sneak", &act.sneak, "Crouches. In the runner, it slides.", "", true},
                 {"interact", "Interact or use", &act.interact, "In the runner, it jumps."},
                 {"inventory", "Inventory", &act.inventory,
                  "Equips the marked item. On a pad, hold it, and press A, B or Down."}},
        .fixed = {{"", "Move", &stick},
                  {"", "Equip a slot", &inventory_controls().numbers},
                  {"", "Move the highlight", &wheel}}};
}

ControlsCard controls_card() {
    const Actions& act = actions();
    return {
        .tips =
            {{"campus/art/hud/eye", "Stay out of the beams",
              "Where a beam is pale, he sees you only\nif you stand. Crouched, you are silent."},
             {"campus/art/items/donut", "One item at a time",
              "While one is equipped, interact uses it,\nand does nothing else."},
             {"campus/art/hud/speech", "Caught? Talk your way out",
              "Be believable, explain something,\nand don't confess. Or run."},
             {"campus/art/items/coin", "A coin is a life",
              "Lose the argument, and it's a fine or jail."},
             {"campus/art/hud/stairs", "Make for the stairs",
              "You are saved at every floor,\nand when you quit."}},
        .rows = {{"Move", {&act.up, &act.left, &act.down, &act.right}, "", "Left stick"},
                 {"Sneak, slide", {&act.sneak}},
                 {"Interact, jump", {&act.interact}},
                 {"Pick an item", {}, "Wheel, or 1 to 6", "Select + A or B"},
                 {"Equip it", {&act.inventory}, "", "Select + Down"},
                 {"Menu", {&menu_actions().pause}}}};
}

std::string with_controls(const Devices& devices, std::string_view text) {
    std::string plain(text);
    if (plain.find('{') == std::string::npos) return plain;
    const Actions& act = actions();
    const auto word = [&](const Action& action) { return word_for(devices, action); };
    const bool on_pad = devices.prefers_pad();
    const auto words = std::to_array<std::pair<std::string_view, std::string>>(
        {{"{move}", on_pad
                        ? "the left stick"
                        : replaced(word(act.up) + word(act.left) + word(act.down) + word(act.right),
                                   "][", " ")},
         {"{sneak}", word(act.sneak)},
         {"{slide}", word(on_pad ? act.sneak : act.down)},
         {"{interact}", word(act.interact)},
         {"{jump}", word(on_pad ? act.interact : act.up)},
         {"{drink}", word(act.inventory)},
         {"{inventory}", on_pad ? word(act.inventory) + " + [Down]" : "its number"}});
    for (const auto& [name, control] : words) plain = replaced(plain, name, control);
    return plain;
}

// While a pad works the inventory, she walks on, and stays as low or as tall as she was.
void Controls::read_on_foot(const Devices& devices) {
    const Actions& act = actions();
    const auto axis = [&](const Action& less, const Action& more) {
        return int{more.held(devices)} - int{less.held(devices)};
    };
    input_.walk =
        limited(Vec2(axis(act.left, act.right), axis(act.up, act.down)) + devices.left_stick(), 1);
    read_inventory(devices);
    if (is_chording(devices)) return;
    input_.sneak = crouch_.read(act.sneak, devices);
    input_.interact = input_.interact || act.interact.pressed(devices);
}

void Controls::read_inventory(const Devices& devices) {
    const InventoryControls& fixed = inventory_controls();
    const bool chords = is_chording(devices);
    const auto is_pressed = [&](Control control) { return devices.pressed(control); };
    input_.move_highlight +=
        int{fixed.wheel_right.pressed(devices) || (chords && fixed.chord_right.pressed(devices))} -
        int{fixed.wheel_left.pressed(devices) || (chords && fixed.chord_left.pressed(devices))};
    if ((chords && fixed.chord_equip.pressed(devices)) ||
        std::ranges::any_of(actions().inventory.controls(devices, false), is_pressed)) {
        input_.equip = true;
    }
    for (const Item item : every<Item>()) {
        if (!is_pressed(fixed.numbers.usual_binding().controls[static_cast<std::size_t>(item)]))
            continue;
        input_.slot = item;
        input_.equip = true;
    }
}

void Controls::read_running(const Devices& devices) {
    const Actions& act = actions();
    const MenuActions& menu = menu_actions();
    const bool on_pad = devices.prefers_pad();
    const Action& up = on_pad ? menu.up : act.up;
    const Action& down = on_pad ? menu.down : act.down;
    input_.jump = input_.jump || up.pressed(devices) || act.interact.pressed(devices);
    input_.drink = input_.drink || act.inventory.pressed(devices);
    input_.sneak = down.held(devices) || act.sneak.held(devices);
    is_tapped_ = is_tapped_ || down.pressed(devices) || act.sneak.pressed(devices);
}

Input Controls::next_input() {
    Input input = std::exchange(input_, {.walk = input_.walk, .sneak = input_.sneak});
    input.sneak = std::exchange(is_tapped_, false) || input.sneak;
    return input;
}

} // namespace gloam::campus
