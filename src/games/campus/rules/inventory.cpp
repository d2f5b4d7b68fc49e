#include "games/campus/rules/tick.hpp"
#include "games/campus/view/intent.hpp"

namespace gloam::campus {
namespace {

void stow(Bag& bag, const Pickup& pickup) {
    ++bag.counts[pickup.item];
    if (pickup.item == Item::key) bag.keys.set(static_cast<std::size_t>(pickup.shape));
}

} // namespace

void work_inventory(Tick& tick, const Input& input) {
    constexpr int slots = every<Item>().size();
    Bag& bag = tick.bag;
    const Item before = bag.highlight;
    const int slot = static_cast<int>(input.slot.value_or(before)) + input.move_highlight % slots;
    bag.highlight = static_cast<Item>((slot + slots) % slots);
    if (bag.highlight != before) tick.sign(Sign::What::moved_highlight);
    if (!input.equip) return;
    if (bag.has(bag.highlight) && bag.equipped != bag.highlight) {
        bag.equipped = bag.highlight;
        tick.sign(Sign::What::equipped);
    } else {
        tick.sign(bag.equipped ? Sign::What::unequipped : Sign::What::refused);
        bag.equipped.reset();
    }
}

// What she has no room or no use for stays where it is.
void take_pickups(Tick& tick) {
    const std::vector<Pickup>& pickups = tick.floor().pickups;
    for (std::size_t i = 0; i < pickups.size(); ++i) {
        const Pickup& pickup = pickups[i];
        if (tick.visit.taken[i] || !within(pickup.at, tick.visit.her.at, pickup_reach) ||
            !can_take(pickup, tick.rules, tick.progress)) {
            continue;
        }
        if (pickup.what == Pickup::What::item) stow(tick.bag, pickup);
        tick.visit.taken.set(i);
        tick.events.emplace_back(Took{i});
        if (!pickup.line.text.empty()) tick.events.emplace_back(Said{pickup.line});
    }
}

} // namespace gloam::campus
