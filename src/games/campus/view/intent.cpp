#include "games/campus/view/intent.hpp"

namespace gloam::campus {
namespace {

using Deed = Intent::Deed;

// Of all that she can reach, it keeps the nearest, with a liking for what she faces.
class Nearest {
public:
    Nearest(const Walker& her, float reach) : her_(&her), reach_(reach) {}

    void consider(Deed deed, std::size_t index, const Rect& thing) {
        constexpr float liking = 0.35F;
        const Vec2 offset = thing.nearest(her_->at) - her_->at;
        const float distance = glm::length(offset);
        const Vec2 facing = heading(her_->facing);
        const float score = distance - liking * glm::dot(facing, unit_or(offset, Vec2()));
        if (deed == Deed::nothing || distance > reach_ || score >= best_score_) return;
        best_score_ = score;
        best_ = {deed, index, thing.centre()};
    }
    void consider(Deed deed, std::size_t index, Vec2 point) {
        consider(deed, index, Rect{point, point});
    }

    [[nodiscard]] const Intent& best() const { return best_; }

private:
    const Walker* her_;
    float reach_;
    Intent best_;
    float best_score_ = 100;
};

struct Circumstances {
    const Setup& setup;
    const Progress& progress;
    const Visit& visit;
    const Floor& floor = setup.floors[visit.floor];
    const Bag& bag = progress.bag;
};

Deed deed_at_door(const Circumstances& now, std::size_t index) {
    const Door& door = now.floor.doors[index];
    if (now.visit.opened[index]) {
        const bool is_in_it = door.foot.grown(body_radius).contains(now.visit.her.at);
        return is_in_it ? Deed::nothing : Deed::shut_door;
    }
    if (now.visit.unlocked[index]) return Deed::open_door;
    if (door.lock) return now.bag.has(*door.lock) ? Deed::unlock : Deed::needs_key;
    return knows_code(now.floor, now.visit, door.code) ? Deed::type_code : Deed::needs_code;
}

Deed deed_at_prop(const Circumstances& now, const Prop& prop) {
    const Fits fits = furnishings().props[prop.kind].fits;
    if (fits == Fits::nobody) return Deed::nothing;
    const bool is_thin = now.setup.rules.students[now.progress.student].thin;
    return fits == Fits::anyone || is_thin ? Deed::hide : Deed::too_narrow;
}

Deed deed_at_entrance(const Circumstances& now, const Entrance& entrance) {
    const auto building = now.setup.campaign.buildings.find(entrance.building);
    if (!building) return Deed::enter;
    const std::vector<LevelId> levels = now.setup.campaign.levels_in(*building);
    const bool is_open = !levels.empty() && now.progress.is_open(levels.front());
    return is_open ? Deed::enter : Deed::building_is_locked;
}

Intent with_free_hands(const Circumstances& now) {
    const Floor& floor = now.floor;
    const Walker& her = now.visit.her;
    if (her.hidden_in)
        return {Deed::come_out, *her.hidden_in, floor.props[*her.hidden_in].foot.centre()};
    Nearest nearest(her, now.setup.rules.sneaking.reach);
    for (std::size_t i = 0; i < floor.doors.size(); ++i) {
        nearest.consider(deed_at_door(now, i), i, floor.doors[i].foot);
    }
    for (std::size_t i = 0; i < floor.props.size(); ++i) {
        nearest.consider(deed_at_prop(now, floor.props[i]), i, floor.props[i].foot);
    }
    for (std::size_t i = 0; i < floor.switches.size(); ++i) {
        nearest.consider(Deed::flip_switch, i, floor.switches[i].at);
    }
    for (std::size_t i = 0; i < now.visit.donuts.size(); ++i) {
        const bool has_room = now.bag.counts[Item::donut] < now.setup.rules.items.most;
        if (has_room) nearest.consider(Deed::take_donut, i, now.visit.donuts[i]);
    }
    for (std::size_t i = 0; i < floor.entrances.size(); ++i) {
        const Rect step = Rect::around(floor.entrances[i].at, Vec2(1));
        if (!step.grown(2).contains(her.at)) continue;
        nearest.consider(deed_at_entrance(now, floor.entrances[i]), i, step);
    }
    if (now.progress.attempt && !now.setup.is_try_out() && !is_chased(now.visit)) {
        nearest.consider(Deed::leave, 0, floor.entry);
    }
    return nearest.best();
}

// A key, or a lockpick, is for a keyed door that is still locked.
Intent at_a_lock(const Circumstances& now, bool picks) {
    Nearest nearest(now.visit.her, now.setup.rules.sneaking.reach);
    for (std::size_t i = 0; i < now.floor.doors.size(); ++i) {
        const Door& door = now.floor.doors[i];
        if (!door.lock || now.visit.unlocked[i]) continue;
        nearest.consider(picks ? Deed::pick_lock : deed_at_door(now, i), i, door.foot);
    }
    return nearest.best();
}

Intent with_item(const Circumstances& now, Item item) {
    constexpr float arms_length = 0.45F;
    const Walker& her = now.visit.her;
    if (her.hidden_in || now.floor.is_overworld()) return {};
    if (item == Item::key || item == Item::lockpick) return at_a_lock(now, item == Item::lockpick);
    if (item == Item::energy_drink && is_chased(now.visit)) return {Deed::drink, 0, her.at};
    if (item != Item::donut) return {};
    const Vec2 ahead = her.at + heading(her.facing) * arms_length;
    const bool has_room = now.floor.obstacles.has_room(ahead, body_radius, {});
    return {Deed::put_donut, 0, has_room ? ahead : her.at};
}

} // namespace

bool can_take(const Pickup& pickup, const Rules& rules, const Progress& progress) {
    if (pickup.what != Pickup::What::item) return true;
    if (pickup.item == Item::key) return !progress.bag.has(pickup.shape);
    if (pickup.item == Item::lockpick && !rules.students[progress.student].picks_locks)
        return false;
    return progress.bag.counts[pickup.item] < most_of(pickup.item, rules.items);
}

Intent intent_of(const Setup& setup, const Progress& progress, const Visit& visit) {
    const Circumstances now{setup, progress, visit};
    if (!progress.bag.equipped) return with_free_hands(now);
    const Intent intent = with_item(now, *progress.bag.equipped);
    return intent.deed == Deed::nothing ? Intent{Deed::cannot_use, 0, visit.her.at} : intent;
}

} // namespace gloam::campus
