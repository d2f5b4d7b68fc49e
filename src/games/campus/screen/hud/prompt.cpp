#include "games/campus/screen/hud/prompt.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

std::string_view use_of(Item item) {
    switch (item) {
    case Item::key:
    case Item::lockpick: return "It is for a locked door";
    case Item::coin: return "A coin is for fines";
    case Item::donut: return "No place for a donut";
    case Item::first_aid_kit: return "A kit is for arguments";
    case Item::energy_drink: return "A drink is for a chase";
    }
    return {};
}

} // namespace

std::string_view title_of(Item item) {
    constexpr auto titles = std::to_array<std::string_view>(
        {"Keys", "Coins", "Donuts", "First aid kits", "Energy drinks", "Lockpicks"});
    return titles.at(static_cast<std::size_t>(item));
}

std::string prompt_for(const Setup& setup, const Progress& progress, const Visit& visit,
                       const Intent& intent) {
    using enum Intent::Deed;
    const Floor& floor = setup.floors[visit.floor];
    const auto shape = [&] { return name_of(floor.doors[intent.index].lock.value_or(KeyShape())); };
    const auto hideout = [&] { return furnishings().props[floor.props[intent.index].kind].title; };
    const auto building = [&] {
        const auto id = setup.campaign.buildings.find(floor.entrances[intent.index].building);
        return id ? setup.campaign.buildings[*id] : Building{"the endless tunnel"};
    };
    switch (intent.deed) {
    case nothing: break;
    case open_door: return "Open the door";
    case shut_door: return "Shut the door";
    case unlock: return fmt::format("Unlock it with the {} key", shape());
    case pick_lock:
        return fmt::format("Pick the lock ({} uses left)",
                           setup.rules.items.lockpick_uses - progress.bag.pick_wear);
    case type_code: return "Type " + floor.doors[intent.index].code;
    case flip_switch:
        return visit.lights[floor.switches[intent.index].room].is_dark ? "Turn the lights on"
                                                                       : "Turn the lights off";
    case hide: return "Hide in the " + hideout();
    case come_out: return "Come out";
    case put_donut: return "Put the donut down";
    case take_donut: return "Take the donut back";
    case drink: return "Drink it";
    case enter: return "Enter " + building().title;
    case leave: return "Give up this floor, and go outside";
    case needs_key:
        return fmt::format("It needs the {} key{}", shape(),
                           progress.bag.has(Item::lockpick) ? ", or equip your lockpick" : "");
    case needs_code: return "It needs a code. Look for a note";
    case too_narrow: return fmt::format("Only Paradox fits the {}", hideout());
    case building_is_locked: return building().locked;
    case cannot_use:
        return fmt::format("{}. Unequip it to free your hands",
                           use_of(progress.bag.equipped.value_or(Item::coin)));
    }
    return {};
}

} // namespace gloam::campus
