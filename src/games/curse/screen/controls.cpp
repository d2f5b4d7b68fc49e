#include "games/curse/screen/controls.hpp"

namespace gloam::curse {

const Actions& actions() {
    static const Actions all;
    return all;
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
    input_.gait = act.run.held(devices) ? Gait::run : Gait::walk;
    if (act.crouch.held(devices)) input_.gait = Gait::crouch;
    input_.attack = input_.attack || act.attack.pressed(devices);
    input_.use = input_.use || act.use.pressed(devices);
    input_.door = input_.door || act.door.pressed(devices);
    input_.drop = input_.drop || act.drop.pressed(devices);
    read_aim(devices, pointed_at, self, rules);
    read_slot(devices, self, rules);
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
