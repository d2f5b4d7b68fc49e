#include "games/campus/rules/tick.hpp"

namespace gloam::campus {
namespace {

Vec2 place_of(const Runner& her) { return {her.x, her.height}; }

// Over what she jumps, or just beyond what she slides under.
Vec2 pickup_by(const Hurdle& hurdle) {
    constexpr float high = 3;
    constexpr float low = 0.45F;
    const Rect box = hurdle.box();
    return is_overhead(hurdle.hazard) ? Vec2(box.max.x + 1.5F, low) : Vec2(box.centre().x, high);
}

// Each gap is measured at the most that she could be doing there, so it always outlasts a jump.
void lay_course(Tick& tick, Running& run) {
    constexpr float loosest = 1.6F;
    constexpr float pickup_chance = 0.2F;
    constexpr float home_straight = 1.5F; // seconds
    Random& random = tick.state.random;
    while (run.laid_to < run.her.x + stature::horizon) {
        const float soonest = (run.laid_to - run.her.x) / run.pace() - seconds(run.marks);
        if (!run.is_endless() &&
            seconds(run.time) + soonest > run.course.length.count() - home_straight) {
            // For good, or a burst of speed could have one laid at her feet.
            run.laid_to = run.her.x + 1000 * stature::horizon;
            return;
        }
        const Hurdle& hurdle =
            run.hurdles.emplace_back(Hurdle{random.pick(run.course.hazards), run.laid_to});
        if (random.chance(pickup_chance)) run.pickups.push_back(pickup_by(hurdle));
        const float latest = 2 * stature::horizon / slowest_course;
        const float fastest = run.pace(latest) * tick.rules.runner.burst_pace;
        run.laid_to = hurdle.box().max.x + fastest * run.gap(soonest) * random.between(1, loosest);
    }
}

void forget_what_is_behind(Running& run) {
    const float last = run.her.x - stature::horizon;
    std::erase_if(run.hurdles, [&](const Hurdle& hurdle) { return hurdle.x < last; });
    std::erase_if(run.pickups, [&](Vec2 pickup) { return pickup.x < last; });
}

void run_on(Tick& tick, Running& run, const Input& input) {
    Runner& her = run.her;
    const Runner before = her;
    if (input.drink && her.burst == no_ticks && tick.bag.has(Item::energy_drink)) {
        tick.bag.spend(Item::energy_drink);
        her.burst = ticks(tick.rules.items.burst);
        tick.sign(Sign::What::drank, place_of(her));
    }
    stride(her, input, speed_of(run, tick.rules.runner));
    if (before.height == 0 && her.height > 0) tick.sign(Sign::What::jumped, place_of(her));
    if (before.height > 0 && her.height == 0) tick.sign(Sign::What::landed, place_of(her));
    if (!before.is_sliding() && her.is_sliding()) tick.sign(Sign::What::slid, place_of(her));
}

void meet_the_course(Tick& tick, Running& run) {
    constexpr float snatch = 0.35F;
    const Rect body = run.her.box();
    for (Hurdle& hurdle : run.hurdles) {
        if (hurdle.is_struck || !hurdle.box().overlaps(body)) continue;
        hurdle.is_struck = true;
        run.her.stumble = ticks(stature::stumble);
        tick.sign(Sign::What::stumbled, place_of(run.her));
        if (run.errand == Errand::level && tick.progress.attempt) {
            ++tick.progress.attempt->score.sightings;
        }
    }
    std::erase_if(run.pickups, [&](Vec2 pickup) {
        if (!body.grown(snatch).contains(pickup)) return false;
        run.lead += tick.rules.runner.pickup;
        tick.sign(Sign::What::got_coffee, pickup);
        return true;
    });
}

// He keeps the course's pace, so only what happens to her changes her lead.
void follow_her(const RunnerRules& rules, Running& run) {
    if (run.her.stumble > no_ticks) run.lead -= rules.stumble * (one_tick / stature::stumble);
    if (run.her.burst > no_ticks) run.lead += (rules.burst_pace - 1) * run.pace() * tick_seconds;
    count_down(run.her.stumble);
    count_down(run.her.burst);
    run.lead = std::clamp(run.lead, 0.0F, rules.most_lead);
}

// The endless tunnel is only a dare, and nobody is charged.
void be_caught(Tick& tick, const Running& run) {
    if (run.errand == Errand::endless) {
        const Debriefing debriefing{.score = {run.time},
                                    .metres = floor_to_int(run.her.x),
                                    .furthest_before = tick.progress.furthest};
        tick.progress.furthest = std::max(tick.progress.furthest, debriefing.metres);
        tick.events.emplace_back(Finished{debriefing});
        tick.begin(debriefing);
        return;
    }
    InCourt court{.accuser = run.chaser};
    if (run.errand == Errand::level) court.course = run;
    arrest(tick, std::move(court));
}

void get_away(Tick& tick, const Running& run) {
    tick.sign(Sign::What::got_away, place_of(run.her));
    if (run.errand == Errand::level) {
        finish_level(tick);
        return;
    }
    ++tick.progress.deeds.escapes;
    sneak_on(tick);
}

} // namespace

// A run that is taken up again keeps its clock, and so its pace.
void begin_run(Tick& tick, Running run) {
    constexpr float first_gap = 1.5F; // seconds
    run.her = {.x = run.her.x};
    run.marks = ticks(stature::on_her_marks);
    run.hurdles.clear();
    run.pickups.clear();
    run.laid_to = run.her.x + run.pace() * (stature::on_her_marks.count() + first_gap);
    lay_course(tick, run);
    tick.events.emplace_back(RunBegan{run.errand});
    tick.begin(std::move(run));
}

void play(Tick& tick, Running& run, const Input& input) {
    constexpr float grasp = 0.01F;
    if (run.marks > no_ticks) {
        --run.marks;
    } else {
        ++run.time;
        if (tick.progress.attempt) ++tick.progress.attempt->score.time;
    }
    run_on(tick, run, input);
    meet_the_course(tick, run);
    follow_her(tick.rules.runner, run);
    forget_what_is_behind(run);
    lay_course(tick, run);
    if (run.lead < grasp) {
        be_caught(tick, run);
    } else if (!run.is_endless() && run.time >= ticks(run.course.length)) {
        get_away(tick, run);
    }
}

} // namespace gloam::campus
