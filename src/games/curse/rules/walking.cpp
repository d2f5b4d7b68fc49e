#include "games/curse/rules/tick.hpp"

namespace gloam::curse {
namespace {

void take_strides(Tick& tick, Witch& witch) {
    const GaitRules& gait = tick.rules.gait(witch.body.gait);
    witch.stride += glm::length(witch.body.velocity) * tick_seconds;
    if (witch.stride < gait.stride) return;
    witch.stride = std::fmod(witch.stride, gait.stride);
    tick.sound_on_ground(Noise::Kind::step, witch.body.at, gait.noise, witch.seat);
    leave_footprint(tick, witch);
}

// She is told once that she can't run, and not again until she has stopped asking.
void refuse_to_run(Tick& tick, Witch& witch, const Input& input) {
    const bool refused = input.gait == Gait::run && input.move != Vec2(0) &&
                         witch.body.stamina < tick.rules.body.run_cost * tick_seconds;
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

void move_witches(Tick& tick, Inputs inputs) {
    constexpr float brushing = 0.01F;
    for (Witch& witch : tick.state.witches) {
        if (!witch.is_alive()) continue;
        const bool on_her_feet = witch.body.is_free();
        move_body(witch.body, inputs[witch.seat], tick.footing());
        count_down(witch.body.stunned);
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
