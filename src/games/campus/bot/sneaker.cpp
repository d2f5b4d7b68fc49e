#include "games/campus/bot/sneaker.hpp"

#include "games/campus/view/intent.hpp"
#include "games/campus/view/routes.hpp"

namespace gloam::campus::bot {
namespace {

using Deed = Intent::Deed;

constexpr float on_the_spot = 0.06F;

bool upsets_plans(const Event& event) {
    const auto* reacted = std::get_if<Reacted>(&event);
    return reacted != nullptr &&
           (reacted->duty == Duty::listening || reacted->duty == Duty::startled);
}

Input using_item(Item item) {
    return {.sneak = true, .interact = true, .slot = item, .equip = true};
}

// What to ask for, to be there in that time.
Vec2 pace_toward(const Rules& rules, const View& view, Vec2 goal, Ticks time, bool crouches) {
    const float speed = rules.students[view.progress.student].speed *
                        (crouches ? rules.sneaking.crouched_pace : 1) *
                        (view.visit.her.burst > no_ticks ? rules.items.burst_pace : 1);
    return limited((goal - view.visit.her.at) / (speed * seconds(time)), 1);
}

} // namespace

Input Sneaker::think(const View& view) {
    constexpr Seconds rashness{3}; // before it looks again for a way to go unseen
    const Walker& her = view.visit.her;
    const bool was_away = std::exchange(last_thought_, view.time) != view.time - one_tick;
    const auto is_find = [](const Event& event) { return std::holds_alternative<Took>(event); };
    if (was_away || std::ranges::any_of(view.events, upsets_plans) ||
        (!plan_ &&
         (view.time - decided_ > ticks(rashness) || std::ranges::any_of(view.events, is_find)))) {
        terrain_.reset();
    }
    if (view.progress.bag.equipped) return {.sneak = true, .equip = true};

    if (!terrain_) {
        const bool plans = skill_.sneaks && !is_chased(view.visit) && !view.visit.officers.empty();
        const Vec2 middle = centre_of(cell_of(her.at));
        if (plans && !her.hidden_in && !within(her.at, middle, on_the_spot)) {
            return {.walk = pace_toward(setup_->rules, view, middle, one_tick, true),
                    .sneak = true};
        }
        decide(view);
    }
    if (!terrain_) return {};
    return plan_ ? follow(view, *plan_, *terrain_) : walk_straight(view, *terrain_);
}

void Sneaker::decide(const View& view) {
    const Terrain& terrain = terrain_.emplace(*setup_, view);
    const bool plans = skill_.sneaks && !is_chased(view.visit) && !view.visit.officers.empty();
    decided_ = view.time;
    plan_.reset();
    walks_ = terrain.walks;
    while (const auto aim = aim_of(terrain, view, plans ? skill_.detour : 0, shunned_)) {
        walks_ = walks_from(terrain.passable, aim->tile);
        if (plans) plan_ = plan_for(terrain, view.visit, *aim, view.progress.bag.has(Item::donut));
        if (plan_ || aim->is_needed) return;
        shunned_.push_back(aim->tile);
    }
}

Input Sneaker::follow(const View& view, const Plan& plan, const Terrain& terrain) {
    constexpr float astray = 1.6F;
    constexpr float glance = 0.02F; // enough of a step to turn her
    const Walker& her = view.visit.her;
    const Ticks time = view.time - decided_;
    const auto next = std::ranges::upper_bound(plan.path, time / terrain.beat, {}, &Stop::beat);
    if (next == plan.path.end() || !within(her.at, centre_of(next->tile), astray)) {
        const Trick trick = next == plan.path.end() ? plan.trick : Trick::none;
        terrain_.reset();
        if (trick == Trick::put_donut) return using_item(Item::donut);
        return {.sneak = true, .interact = trick == Trick::flip_switch};
    }

    Input input{.sneak = next->crouches};
    if (next->is_hidden != her.hidden_in.has_value()) {
        const Deed deed = intent_of(*setup_, view.progress, view.visit).deed;
        input.walk = Vec2(terrain.hideouts[next->tile]) * glance;
        input.interact = deed == Deed::hide || deed == Deed::come_out;
        return input;
    }
    const Vec2 goal = centre_of(next->tile);
    if (within(her.at, goal, on_the_spot / 4)) return input;
    input.walk =
        pace_toward(setup_->rules, view, goal, terrain.beat * next->beat - time, input.sneak);
    open_the_way(view, goal, input);
    return input;
}

Input Sneaker::walk_straight(const View& view, const Terrain& terrain) const {
    const Walker& her = view.visit.her;
    if (her.hidden_in) return {.interact = true};
    if (is_chased(view.visit) && her.burst == no_ticks &&
        view.progress.bag.has(Item::energy_drink)) {
        return using_item(Item::energy_drink);
    }

    const Cell here = cell_of(her.at);
    Cell next = here;
    for (const Cell way : eight_ways) {
        if (can_step(terrain.passable, here, way) && walks_[here + way] < walks_[next]) {
            next = here + way;
        }
    }
    Input input{.walk = pace_toward(setup_->rules, view, centre_of(next), one_tick, false)};
    open_the_way(view, centre_of(next), input);
    if (next == here && terrain.floor->is_overworld()) input.interact = true;
    return input;
}

void Sneaker::open_the_way(const View& view, Vec2 toward, Input& input) const {
    const Intent intent = intent_of(*setup_, view.progress, view.visit);
    const bool picks = intent.deed == Deed::needs_key && view.progress.bag.has(Item::lockpick);
    if (!picks && intent.deed != Deed::open_door && intent.deed != Deed::unlock &&
        intent.deed != Deed::type_code) {
        return;
    }
    const Rect& door = setup_->floors[view.visit.floor].doors[intent.index].foot;
    const Vec2 ahead = view.visit.her.at + limited(toward - view.visit.her.at, body_radius);
    if (!door.grown(body_radius).contains(ahead)) return;
    input.interact = true;
    input.equip = picks;
    if (picks) input.slot = Item::lockpick;
}

} // namespace gloam::campus::bot
