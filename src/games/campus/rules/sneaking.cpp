#include "games/campus/rules/tick.hpp"

namespace gloam::campus {
namespace {

float pace_of(const Tick& tick) {
    const Walker& her = tick.visit.her;
    return tick.rules.students[tick.progress.student].speed *
           (her.is_crouched ? tick.rules.sneaking.crouched_pace : 1) *
           (her.burst > no_ticks ? tick.rules.items.burst_pace : 1);
}

// Walking straight at the edge of a doorway, she is steered into it.
Vec2 eased_round_corners(const Tick& tick, Vec2 step) {
    constexpr float most_off = 0.5F;
    const Vec2 at = tick.visit.her.at;
    const Vec2 way = glm::normalize(step);
    const auto is_free = [&](Vec2 place) {
        return tick.floor().obstacles.has_room(place, body_radius, tick.visit.ajar);
    };
    if (std::min(std::abs(way.x), std::abs(way.y)) > 0.2F || is_free(at + step)) return step;
    for (const Vec2 aside : {right_of(way), -right_of(way)}) {
        const Vec2 beside = at + aside * most_off;
        if (is_free(beside) && is_free(beside + way * body_radius))
            return aside * glm::length(step);
    }
    return step;
}

void walk(Tick& tick, const Input& input) {
    constexpr float stride = 1.1F;
    Walker& her = tick.visit.her;
    const Vec2 wish = limited(input.walk, 1);
    const Vec2 from = her.at;
    her.is_crouched = input.sneak;
    if (!her.hidden_in && length_squared(wish) > squared(touch_tolerance)) {
        her.facing = angle_of(wish);
        const Vec2 step = eased_round_corners(tick, wish * pace_of(tick) * tick_seconds);
        her.at = slide(from, step, body_radius, [&](Vec2 point) {
            return tick.floor().obstacles.nearest(point, tick.visit.ajar);
        });
    }
    her.is_moving = !within(from, her.at, touch_tolerance);
    if (!her.is_moving || her.is_crouched) return;
    hear_footsteps(tick);
    her.stride += glm::distance(from, her.at);
    if (her.stride < stride) return;
    her.stride = 0;
    const Surface& surface = furnishings().surfaces[tick.floor().ground.nearest(cell_of(her.at))];
    tick.events.emplace_back(Footstep{her.at, surface.footfall});
}

void say_lines(Tick& tick) {
    const std::vector<Cue>& cues = tick.floor().cues;
    for (std::size_t i = 0; i < cues.size(); ++i) {
        if (tick.visit.told[i] || !cues[i].area.contains(tick.visit.her.at)) continue;
        tick.visit.told.set(i);
        tick.events.emplace_back(Said{cues[i].line});
    }
}

bool is_at_open_exit(const Tick& tick) {
    constexpr float on_the_stairs = 0.7F;
    const Floor& floor = tick.floor();
    return floor.exit && within(tick.visit.her.at, *floor.exit, on_the_stairs) &&
           clues_left(floor, tick.visit) == 0;
}

} // namespace

void play(Tick& tick, const Walking& /*walking*/, const Input& input) {
    if (tick.progress.attempt) ++tick.progress.attempt->score.time;
    count_down(tick.visit.her.grace);
    count_down(tick.visit.her.burst);
    work_inventory(tick, input);
    walk(tick, input);
    take_pickups(tick);
    say_lines(tick);
    if (input.interact) interact(tick);
    if (!std::holds_alternative<Walking>(tick.state.mode)) return;
    if (const auto catcher = move_officers(tick)) {
        begin_argument(tick, *catcher);
    } else if (tick.progress.attempt && is_at_open_exit(tick)) {
        finish_level(tick);
    }
}

} // namespace gloam::campus
