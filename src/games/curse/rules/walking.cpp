#include "games/curse/rules/tick.hpp"
#include "games/curse/view/acting.hpp"
#include "games/curse/view/soul.hpp"

namespace gloam::curse {
namespace {

void take_strides(Tick& tick, Witch& witch) {
    if (!ends_a_stride(witch.stride, witch.body, tick.rules)) return;
    const GaitRules& gait = tick.rules.gait(witch.body.gait);
    tick.sound_on_ground(Noise::Kind::step, witch.body.at, gait.noise, witch.seat);
    leave_footprint(tick, witch);
}

// She is told once that she can't run, and not again until she has stopped asking.
void refuse_to_run(Tick& tick, Witch& witch, const Input& input) {
    const bool tired = witch.body.stamina < tick.rules.run_cost() * tick_seconds ||
                       is_too_spent_to_run(witch, tick.rules);
    const bool refused = input.gait == Gait::run && input.move != Vec2(0) && tired;
    if (refused && !witch.winded) tick.tell(witch, Deed::Kind::too_tired);
    witch.winded = refused;
}

// Her eyes adjust to the dark while she stays crouched.
void adjust_circle(Witch& witch, const SightRules& sight) {
    witch.crouched = witch.body.gait == Gait::crouch ? witch.crouched + one_tick : no_ticks;
    if (witch.crouched > ticks(sight.grows_after)) {
        const float widest = std::max(sight.widest_circle, sight.circle);
        witch.circle = approach(witch.circle, widest, sight.growth * tick_seconds);
    } else {
        witch.circle = approach(witch.circle, sight.circle, sight.shrinking * tick_seconds);
    }
}

} // namespace

bool ends_a_stride(float& stride, const Body& body, const Rules& rules) {
    const float length = rules.gait(body.gait).stride;
    stride += glm::length(body.velocity) * tick_seconds;
    if (stride < length) return false;
    stride = std::fmod(stride, length);
    return true;
}

void move_witches(Tick& tick, Inputs inputs) {
    constexpr float brushing = 0.01F;
    for (Witch& witch : tick.state.witches) {
        if (!witch.is_alive()) continue;
        const bool on_her_feet = move_witch(witch, inputs[witch.seat], tick.footing());
        refuse_to_run(tick, witch, inputs[witch.seat]);
        adjust_circle(witch, tick.rules.sight);
        if (!witch.body.is_moving()) {
            ++witch.still;
            ++witch.idle;
            continue;
        }
        witch.still = witch.idle = no_ticks;
        if (on_her_feet) take_strides(tick, witch);
        topple_stacks_near(tick, witch.body.at, witch.body.at, tick.rules.body.radius + brushing);
    }
}

void make_room(Tick& tick) {
    const Footing footing = tick.footing();
    for (Witch& witch : tick.state.witches) {
        if (!witch.is_present() || footing.has_room(witch.body.at)) continue;
        const auto aside = pushed_clear(witch.body.at, tick.rules.body.radius,
                                        [&](Vec2 point) { return footing.nearest(point); });
        witch.body.at = footing.standing_place(aside.value_or(witch.body.at));
    }
}

} // namespace gloam::curse
