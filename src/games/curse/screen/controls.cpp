#include "games/curse/screen/controls.hpp"

namespace gloam::curse {

const Actions& actions() {
    static const Actions all;
    return all;
}

ActionTable action_table() {
    static const Action left_stick{"Pad Stick Up", "Pad Stick Down", "Pad Stick Left",
                                   "Pad Stick Right"};
    static const Action right_stick{"Pad Aim Up", "Pad Aim Down", "Pad Aim Left", "Pad Aim Right"};
    const Actions& act = actions();
    ActionTable table{
        .name = "curse",
        .rows = {{"up", "Move up", &act.up, "Walks toward the top of the screen.", "Left stick"},
                 {"left", "Move left", &act.left, "Walks toward the left of the screen.",
                  "Left stick"},
                 {"down", "Move down", &act.down, "Walks toward the foot of the screen.",
                  "Left stick"},
                 {"right", "Move right", &act.right, "Walks toward the right of the screen.",
                  "Left stick"},
                 {"run", "Run", &act.run, "Fast and loud, and it costs stamina.", "", true},
                 {"crouch", "Crouch", &act.crouch, "Slow and quiet, and it hides you behind cover.",
                  "", true},
                 {"attack", "Attack, throw", &act.attack,
                  "Swings your crystal, or throws what you aim."},
                 {"use", "Drink, aim", &act.use, "Drinks a potion, or starts and stops aiming."},
                 {"door", "Door", &act.door, "Opens or shuts the door beside you."},
                 {"drop", "Drop", &act.drop, "Puts down the item that you have chosen."},
                 {"next_slot", "Next item", &act.next_slot, "Chooses the slot to the right."},
                 {"previous_slot", "Previous item", &act.previous_slot,
                  "Chooses the slot to the left."},
                 {"skip", "Skip to the result", &act.skip,
                  "Once you have fallen, hurries the bots to the end."}},
        .fixed = {{"", "Move", &left_stick}, {"", "Face", &right_stick}}};
    table.rows.reserve(table.rows.size() + most_slots);
    for (std::size_t slot = 0; slot < most_slots; ++slot) {
        const std::string number = std::to_string(slot + 1);
        table.rows.push_back({"slot_" + number, "Slot " + number, &act.slots.at(slot),
                              "Chooses slot " + number + ", if the rules give you that many."});
    }
    return table;
}

ControlsCard controls_card() {
    const Actions& act = actions();
    return {
        .tips =
            {{"curse/art/hud/crown", "Be the last witch alive",
              "You see only what your beam or a fire lights.\nWhatever you hear shows as a wave."},
             {"curse/art/hud/curse", "One of you is cursed",
              "Only she knows. She must kill before her time\nruns out, and her blows bleed."},
             {"curse/art/hud/crystal", "Strike from behind",
              "A backstab kills at once. Swing as she swings,\nface to face, to deflect."},
             {"curse/art/hud/eye_shut", "Crouch to vanish",
              "Crouching is almost silent, and hides you\nbehind bushes, trees and furniture."},
             {"curse/art/items/potion", "Gather what you find",
              "Potions heal and stop bleeding. Aim rocks,\neggs and runes, then attack to throw."}},
        .rows = {
            {"Move", {&act.up, &act.left, &act.down, &act.right}, "", "Left stick"},
            {"Face", {}, "Mouse", "Right stick"},
            {"Run", {&act.run}},
            {"Crouch", {&act.crouch}},
            {"Attack, throw", {&act.attack}},
            {"Drink, aim", {&act.use}},
            {"Door", {&act.door}},
            {"Drop", {&act.drop}},
            {"Choose item", {&act.slots.at(0), &act.slots.at(1), &act.slots.at(2), &act.next_slot}},
            {"Menu", {&menu_actions().pause}}}};
}

void Controls::read(const Devices& devices, std::optional<Vec2> pointed_at, const Self& self,
                    const Rules& rules) {
    const Actions& act = actions();
    const auto axis = [&](const Action& less, const Action& more) {
        return int{more.held(devices)} - int{less.held(devices)};
    };
    input_.move =
        limited(Vec2(axis(act.left, act.right), axis(act.up, act.down)) + devices.left_stick(), 1);
    read_gait(devices);
    input_.attack = input_.attack || act.attack.pressed(devices);
    input_.use = input_.use || act.use.pressed(devices);
    input_.door = input_.door || act.door.pressed(devices);
    input_.drop = input_.drop || act.drop.pressed(devices);
    read_aim(devices, pointed_at, self, rules);
    read_slot(devices, self, rules);
}

void Controls::rest(const Devices& devices) {
    running_.release();
    input_ = {.gait = crouching_.is_toggled_on(devices) ? Gait::crouch : Gait::walk};
}

// Asking for either gait ends the other, if that was toggled. Of two that are on, crouching wins.
void Controls::read_gait(const Devices& devices) {
    const Actions& act = actions();
    if (act.run.pressed(devices)) crouching_.release();
    if (act.crouch.pressed(devices)) running_.release();
    input_.gait = running_.read(act.run, devices) ? Gait::run : Gait::walk;
    if (crouching_.read(act.crouch, devices)) input_.gait = Gait::crouch;
}

// On a pad she faces where the right stick points, or else where she walks. While she aims, how
// far it is pushed sets the throw.
void Controls::read_aim(const Devices& devices, std::optional<Vec2> pointed_at, const Self& self,
                        const Rules& rules) {
    constexpr float too_close = 0.15F;
    constexpr float looking_ahead = 6;
    constexpr float shortest_throw = 1.5F;
    const Vec2 stick = devices.right_stick();
    Vec2 toward = stick;
    if (pointed_at) {
        toward = *pointed_at - self.body.at;
        input_.aim = glm::length(toward);
    } else if (!self.aiming) {
        if (stick == Vec2(0)) toward = input_.move;
        input_.aim = looking_ahead;
    } else if (stick != Vec2(0)) {
        input_.aim = glm::mix(shortest_throw, rules.hands.throw_range, glm::length(stick));
    }
    if (glm::length(toward) > too_close) input_.facing = angle_of(toward);
}

void Controls::read_slot(const Devices& devices, const Self& self, const Rules& rules) {
    const Actions& act = actions();
    const int count = rules.hands.slots;
    const int step = int{act.next_slot.pressed(devices)} - int{act.previous_slot.pressed(devices)};
    if (step != 0)
        input_.slot =
            static_cast<std::uint8_t>((input_.slot.value_or(self.slot) + count + step) % count);
    for (int slot = 0; slot < count; ++slot) {
        if (act.slots.at(slot).pressed(devices)) input_.slot = static_cast<std::uint8_t>(slot);
    }
}

Input Controls::next_input() { return std::exchange(input_, without_presses(input_)); }

} // namespace gloam::curse
