#include "games/curse/rules/tick.hpp"

namespace gloam::curse {
namespace {

bool is_bumped(const Tick& tick, const Witch& witch) {
    return std::ranges::any_of(tick.state.witches, [&](const Witch& other) {
        return other.seat != witch.seat && other.is_present() &&
               within(other.body.at, witch.body.at, 2 * tick.rules.body.radius);
    });
}

} // namespace

// Two who reach for a door on the same tick want the same of it, so it moves only once.
void work_doors(Tick& tick, Inputs inputs) {
    const OpenGates before = tick.state.terrain.open;
    for (const Witch& witch : tick.state.witches) {
        if (!inputs[witch.seat].door || !witch.can_act()) continue;
        const auto door = tick.land.door_near(witch.body.at, tick.rules.body.door_reach);
        if (!door) continue;
        const bool open = !before[*door];
        // Her hand tells her, whichever way she faces.
        tick.state.memories[witch.seat].open[*door] = open;
        if (tick.state.terrain.open[*door] == open) continue;
        tick.state.terrain.open[*door] = open;
        tick.sound(open ? Noise::Kind::door_open : Noise::Kind::door_close,
                   tick.land.gates[*door].shape.box.centre(), tick.rules.noise.door, witch.seat);
        if (!open) make_room(tick);
    }
}

void topple_stacks_near(Tick& tick, Vec2 from, Vec2 to, float reach) {
    const Rect swept_area = Rect{glm::min(from, to), glm::max(from, to)}.grown(reach);
    for (std::size_t id = 0; id < tick.land.gates.size(); ++id) {
        const Gate& stack = tick.land.gates[id];
        if (!stack.shape.box.overlaps(swept_area)) continue;
        if (stack.is_door || tick.state.terrain.open[id]) continue;
        const Vec2 centre = stack.shape.box.centre();
        const Vec2 closest = glm::mix(from, to, fraction_along(from, to, centre));
        if (stack.shape.gap_to(closest).distance > reach) continue;
        tick.state.terrain.open.set(id);
        tick.sound(Noise::Kind::books, centre, tick.rules.noise.books);
    }
}

void hide_witches(Tick& tick) {
    for (Witch& witch : tick.state.witches) {
        if (!witch.is_present() || !tick.land.has_cover(witch.body.at, tick.state.terrain.open)) {
            witch.cover = Cover::none;
        } else if (witch.body.gait != Gait::crouch) {
            witch.cover = Cover::at_hand;
        } else if (is_bumped(tick, witch) || witch.body.is_swinging()) {
            blow_cover(tick, witch);
        } else if (witch.cover == Cover::none || witch.cover == Cover::at_hand) {
            witch.cover = Cover::hidden;
            tick.tell(witch, Deed::Kind::hid);
        }
    }
}

void blow_cover(Tick& tick, Witch& witch) {
    if (witch.cover == Cover::hidden) tick.tell(witch, Deed::Kind::found);
    witch.cover = Cover::blown;
}

} // namespace gloam::curse
