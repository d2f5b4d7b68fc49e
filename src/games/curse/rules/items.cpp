#include "games/curse/rules/tick.hpp"
#include "games/curse/view/acting.hpp"

namespace gloam::curse {
namespace {

ItemKind take_held(Witch& witch) {
    witch.aiming = false;
    return *std::exchange(witch.items[witch.slot], std::nullopt);
}

void drink(Tick& tick, Witch& witch) {
    tick.tell(witch, Deed::Kind::drank, take_held(witch));
    witch.health = witch.most_health(tick.rules);
    witch.body.stamina = witch.most_stamina(tick.rules);
    witch.bleeding = no_ticks;
    Spectacle sip{Spectacle::Kind::drank, witch.body.at, tick.look_of(witch.seat)};
    if (witch.cover == Cover::hidden) sip.only_for = witch.seat;
    tick.events.emplace_back(sip);
    tick.sound(Noise::Kind::drink, witch.body.at, tick.rules.noise.drink, witch.seat);
}

void throw_held(Tick& tick, Witch& witch) {
    if (witch.body.is_stunned()) {
        tick.tell(witch, Deed::Kind::too_stunned);
    } else if (pay_for_attack(tick, witch, tick.rules.throw_cost())) {
        const ItemKind kind = take_held(witch);
        tick.tell(witch, Deed::Kind::threw, kind);
        tick.sound(Noise::Kind::toss, witch.body.at, tick.rules.noise.toss, witch.seat);
        launch(tick, witch, kind);
    }
}

void use_held(Tick& tick, Witch& witch) {
    if (tick.rules.items[*witch.held()].is_throwable()) {
        witch.aiming = !witch.aiming;
        witch.attack_kept = no_ticks;
    } else {
        drink(tick, witch);
    }
}

void drop_held(Tick& tick, Witch& witch) {
    const ItemKind kind = take_held(witch);
    tick.state.items.push_back({{kind, witch.body.at}, witch.seat});
    tick.tell(witch, Deed::Kind::dropped, kind);
}

// Into her hand if that is empty, or else the first free slot.
bool stow(Witch& witch, ItemKind kind, const HandRules& hands) {
    const auto slots = std::span(witch.items).first(hands.slots);
    const auto free = witch.held() ? std::ranges::find(slots, std::optional<ItemKind>())
                                   : slots.begin() + witch.slot;
    if (free == slots.end()) return false;
    *free = kind;
    return true;
}

// Whether she takes it.
bool offer(Tick& tick, Witch& witch, LooseItem& loose) {
    if (!within(loose.item.at, witch.body.at, tick.rules.hands.pickup_reach)) {
        if (loose.dropped_by == witch.seat) loose.dropped_by.reset();
        return false;
    }
    if (loose.dropped_by == witch.seat || !tick.is_clear(witch.body.at, loose.item.at))
        return false;
    if (!stow(witch, loose.item.kind, tick.rules.hands)) {
        witch.hands_full = true;
        return false;
    }
    tick.tell(witch, Deed::Kind::picked_up, loose.item.kind);
    return true;
}

} // namespace

void use_items(Tick& tick, Inputs inputs) {
    for (Witch& witch : tick.state.witches) {
        const Input& input = inputs[witch.seat];
        if (!witch.is_alive()) continue;
        choose_slot(witch, input, tick.rules.hands);
        if (!witch.can_act()) continue;
        if (!witch.held()) {
            if (input.use) tick.tell(witch, Deed::Kind::nothing_to_use);
        } else if (input.attack && witch.aiming) {
            throw_held(tick, witch);
        } else if (input.use) {
            use_held(tick, witch);
        } else if (input.drop) {
            drop_held(tick, witch);
        }
    }
}

void pick_up_items(Tick& tick) {
    for (Witch& witch : tick.state.witches) {
        witch.hands_full = false;
        if (!witch.is_present() || witch.doom) continue;
        auto& items = tick.state.items;
        for (auto loose = items.begin(); loose != items.end();) {
            loose = offer(tick, witch, *loose) ? items.erase(loose) : loose + 1;
        }
    }
}

void spill_items(Tick& tick, Witch& witch) {
    constexpr float scatter = 0.7F;
    constexpr float golden_angle = 2.4F;
    float angle = 0;
    for (auto& slot : witch.items) {
        if (!slot) continue;
        angle += golden_angle;
        const Vec2 place = slide(witch.body.at, heading(angle) * scatter, tick.rules.body.radius,
                                 [&](Vec2 point) { return tick.footing().nearest(point); });
        tick.state.items.push_back({{*std::exchange(slot, std::nullopt), place}});
    }
}

} // namespace gloam::curse
