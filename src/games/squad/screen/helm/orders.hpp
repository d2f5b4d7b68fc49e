#pragma once

#include "core/each.hpp"
#include "core/time.hpp"
#include "platform/devices.hpp"
#include "ui/action_table.hpp"
#include "ui/controls_card.hpp"

namespace gloam::squad {

// All that the player can ask for, but a step. Each has a key, and a row in the menu of commands.
enum class Order : std::uint8_t {
    explore,
    onward,
    rest,
    wait,
    next_hero,
    shoot,
    next_target,
    hurl,
    reload,
    shove,
    mend,
    work,
    all_step,
    gather,
    stairs,
    gear,
    assemble,
    kit_out,
    salvage,
    build,
    train,
    trade,
    bestiary,
    log,
    look,
    view,
    borg,
    faster,
    slower,
    commands
};
constexpr auto names_of(Order /*unused*/) {
    return std::to_array<std::string_view>(
        {"explore",  "onward",  "rest",    "wait",   "next_hero", "shoot",   "next_target", "throw",
         "reload",   "shove",   "mend",    "work",   "all_step",  "gather",  "stairs",      "gear",
         "assemble", "kit_out", "salvage", "build",  "train",     "trade",   "bestiary",    "log",
         "look",     "view",    "borg",    "faster", "slower",    "commands"});
}

struct OrderEntry {
    std::string_view title;
    Action action;
    std::string_view help;
};

const OrderEntry& entry_of(Order order);

// Its control on the device in use, or nothing.
std::string key_of(const Devices& devices, Order order);

std::optional<Order> order_pressed(const Devices& devices);
std::optional<std::size_t> digit_pressed(const Devices& devices); // 0 is the tenth

// One of eight ways, by arrows, number pad, vi keys or a pad. One that is held repeats.
class Compass {
public:
    // Call once a frame. It is 0,0 for none.
    Cell read(const Devices& devices, Seconds elapsed);

    // It was held over from an earlier frame, and not pressed afresh.
    [[nodiscard]] bool is_repeating() const { return is_repeating_; }

private:
    Cell held_{};
    Seconds until_repeat_{};
    bool is_repeating_ = false;
};

ActionTable action_table();
ControlsCard controls_card();

} // namespace gloam::squad
