// Upgrades: dropped, offered, taken and salvaged.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr float pick_up_reach = 0.8F; // beyond her body
constexpr float drop_search = 8;

// When every slot is full, one choice at least is something that she can stack.
std::vector<Id<Upgrade>> draw_offer(Tick& tick) {
    State& state = tick.state;
    const UpgradeRules& offers = tick.rules.offers;
    std::vector<Id<Upgrade>> offer = tick.rules.upgrades.ids();
    state.luck.shuffle(offer);
    const auto fits = std::ranges::find_if(
        offer, [&](Id<Upgrade> id) { return has_place_for(state.build, id, offers.slots); });
    if (fits != offer.end()) std::iter_swap(offer.begin(), fits);
    offer.resize(std::min(offer.size(), static_cast<std::size_t>(offers.choices)));
    return offer;
}

void rebuild(Tick& tick) {
    tick.perks = perks_of(tick.state.build, tick.rules.upgrades);
    fit_health(tick, tick.state.witch);
    if (tick.state.host) fit_health(tick, *tick.state.host);
}

void salvage(Tick& tick, std::optional<Id<Upgrade>> upgrade) {
    Body& witch = tick.state.witch;
    const float health = std::min(tick.rules.offers.salvage, witch.most - witch.health);
    witch.health += health;
    tick.events.emplace_back(Salvaged{upgrade, health});
}

void salvage_held(Tick& tick, int slot) {
    Build& build = tick.state.build;
    if (slot < 0 || slot >= std::ssize(build)) return;
    const auto held = build.begin() + slot;
    const Id<Upgrade> upgrade = held->upgrade;
    if (--held->stacks == 0) build.erase(held);
    rebuild(tick);
    salvage(tick, upgrade);
}

void take(Tick& tick, int choice) {
    State& state = tick.state;
    if (choice < 0 || choice >= std::ssize(state.offer)) return;
    const Id<Upgrade> upgrade = state.offer[static_cast<std::size_t>(choice)];
    if (!has_place_for(state.build, upgrade, tick.rules.offers.slots)) {
        tick.sign(Sign::What::refused, state.her());
        return;
    }
    const auto held = std::ranges::find(state.build, upgrade, &Held::upgrade);
    if (held == state.build.end()) {
        state.build.push_back({upgrade});
    } else {
        ++held->stacks;
    }
    state.offer.clear();
    rebuild(tick);
    tick.events.emplace_back(Upgraded{upgrade});
}

} // namespace

// It lies where any host could fetch it.
void drop_offer(Tick& tick, Vec2 at) {
    const Vec2 place = footing_near(tick.room(), at, wide_body, drop_search).value_or(at);
    tick.fight.drops.push_back(place);
    tick.sign(Sign::What::dropped, place);
}

void pick_up_offer(Tick& tick) {
    const Body& her = tick.her();
    std::vector<Vec2>& drops = tick.fight.drops;
    const auto reached = std::ranges::find_if(
        drops, [&](Vec2 drop) { return within(drop, her.at, tick.radius(her) + pick_up_reach); });
    if (reached == drops.end()) return;
    tick.sign(Sign::What::offered, *reached);
    drops.erase(reached);
    tick.state.offer = draw_offer(tick);
}

void choose_upgrades(Tick& tick, const Input& input) {
    if (input.salvage_held) salvage_held(tick, *input.salvage_held);
    if (input.take) take(tick, *input.take);
    if (input.salvage_offer && !tick.state.offer.empty()) {
        tick.state.offer.clear();
        salvage(tick, std::nullopt);
    }
}

} // namespace gloam::possess
