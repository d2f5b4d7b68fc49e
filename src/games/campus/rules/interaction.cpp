#include "games/campus/rules/tick.hpp"
#include "games/campus/view/intent.hpp"

namespace gloam::campus {
namespace {

using What = Sign::What;

void open_door(Tick& tick, const Intent& intent) {
    tick.visit.unlocked.set(intent.index);
    tick.visit.opened.set(intent.index);
    tick.sign(What::door_opened, intent.at);
}

// A key that has done its work goes back in the bag, so that the next press isn't lost on it.
void unlock(Tick& tick, const Intent& intent, What how) {
    tick.sign(how, intent.at);
    open_door(tick, intent);
    tick.bag.equipped.reset();
}

void pick_lock(Tick& tick, const Intent& intent) {
    unlock(tick, intent, What::picked_lock);
    if (++tick.bag.pick_wear < tick.rules.items.lockpick_uses) return;
    tick.bag.pick_wear = 0;
    tick.bag.spend(Item::lockpick);
    tick.sign(What::lockpick_broke, intent.at);
}

void flip_switch(Tick& tick, const LightSwitch& one) {
    flip(one, tick.visit);
    tick.sign(tick.visit.lights[one.room].is_dark ? What::lights_off : What::lights_on, one.at);
}

// Hiding while he watches doesn't fool him.
void set_hidden(Tick& tick, const Intent& intent, bool hides) {
    tick.visit.her.hidden_in = hides ? std::optional(intent.index) : std::nullopt;
    for (Officer& officer : tick.visit.officers) {
        officer.saw_her_hide = hides && officer.is_after_her() && officer.unseeing == no_ticks;
    }
    tick.sign(hides ? What::hid : What::came_out, intent.at);
}

// Her hands are free after each use, since a locker is what she will want next.
void use_up(Tick& tick, Item item, What what, Vec2 at) {
    tick.bag.spend(item);
    tick.bag.equipped.reset();
    tick.sign(what, at);
}

void take_donut_back(Tick& tick, const Intent& intent) {
    tick.visit.donuts.erase(tick.visit.donuts.begin() + static_cast<std::ptrdiff_t>(intent.index));
    ++tick.bag.counts[Item::donut];
    tick.progress.deeds.donuts = std::max(tick.progress.deeds.donuts - 1, 0);
    tick.sign(What::unequipped, intent.at);
}

// She keeps nothing that she found on a floor which she didn't finish.
void walk_out(Tick& tick) {
    const Attempt attempt = tick.progress.attempt.value_or(Attempt());
    const int coins = std::min(tick.bag.counts[Item::coin], attempt.bag.counts[Item::coin]);
    tick.bag = attempt.bag;
    tick.bag.counts[Item::coin] = coins;
    go_out_of(tick, tick.campaign.building_of(attempt.level));
}

} // namespace

void interact(Tick& tick) {
    using Deed = Intent::Deed;
    const Intent intent = intent_of(tick.setup, tick.progress, tick.visit);
    switch (intent.deed) {
    case Deed::nothing: break;
    case Deed::open_door: open_door(tick, intent); break;
    case Deed::shut_door:
        tick.visit.opened.reset(intent.index);
        tick.sign(What::door_shut, intent.at);
        break;
    case Deed::unlock: unlock(tick, intent, What::unlocked); break;
    case Deed::type_code: unlock(tick, intent, What::typed_code); break;
    case Deed::pick_lock: pick_lock(tick, intent); break;
    case Deed::flip_switch: flip_switch(tick, tick.floor().switches[intent.index]); break;
    case Deed::hide:
    case Deed::come_out: set_hidden(tick, intent, intent.deed == Deed::hide); break;
    case Deed::put_donut:
        tick.visit.donuts.push_back(intent.at);
        ++tick.progress.deeds.donuts;
        use_up(tick, Item::donut, What::put_donut, intent.at);
        break;
    case Deed::take_donut: take_donut_back(tick, intent); break;
    case Deed::drink:
        tick.visit.her.burst = ticks(tick.rules.items.burst);
        use_up(tick, Item::energy_drink, What::drank, intent.at);
        break;
    case Deed::enter: go_in(tick, tick.floor().entrances[intent.index]); break;
    case Deed::leave: walk_out(tick); break;
    default: tick.sign(What::refused, intent.at);
    }
}

} // namespace gloam::campus
