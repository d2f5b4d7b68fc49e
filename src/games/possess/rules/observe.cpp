#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr float leap_height = 2.2F;

float part_of(Ticks part, Seconds whole) {
    return saturate(seconds(part) / seconds(std::max(ticks(whole), one_tick)));
}

Figure figure_of(const Rules& rules, const Body& body) {
    const Timers& timers = body.timers;
    const std::optional<Gait> gait = gait_of(rules, body);
    Figure figure{.tag = body.tag,
                  .kind = body.kind,
                  .is_her = body.is_her,
                  .at = body.at,
                  .velocity = body.velocity,
                  .facing = body.facing,
                  .radius = rules.kinds[body.kind].radius,
                  .pool = {body.health, body.most},
                  .decay = rules.decay_at(body.part()),
                  .temper = body.temper,
                  .phase = body.phase,
                  .takeable = can_be_taken(rules, body),
                  .spent = body.spent && !body.is_her,
                  .slumped = timers.slumped > no_ticks,
                  .stunned = timers.stunned > no_ticks,
                  .snared = timers.snared > no_ticks,
                  .gripped = timers.gripped > no_ticks,
                  .shielding = is_shielding(rules, body),
                  .vanished = gait >= Gait::blink,
                  .safe = !can_be_hit(rules, body),
                  .frozen = timers.frozen > no_ticks,
                  .flash = part_of(timers.flash, flash_time)};
    if (const auto& act = body.act) {
        const float progress = act->progress();
        figure.doing = {act->move, act->beat, progress, act->strike, act->charge, act->goal};
        if (gait == Gait::leap) figure.height = leap_height * 4 * progress * (1 - progress);
    }
    return figure;
}

HazardSeen seen(const Hazard& hazard) {
    const Spell& spell = hazard.spell;
    const float progress = hazard.has_sprung()
                               ? part_of(hazard.age - ticks(spell.delay), spell.lasts)
                               : part_of(hazard.age, spell.delay);
    return {hazard.tag, spell.hazard, hazard.area,          hazard.has_sprung(),
            progress,   spell.growth, spell.spin.radians(), hazard.source.hers};
}

void show_fight(View& view, const Rules& rules, const State& state) {
    const Fight& fight = state.fight;
    view.figures.reserve(fight.enemies.size() + 1);
    view.figures.push_back(figure_of(rules, state.her()));
    for (const Body& enemy : fight.enemies) view.figures.push_back(figure_of(rules, enemy));
    view.missiles.reserve(fight.missiles.size());
    for (const Missile& missile : fight.missiles) {
        const Volley& volley = missile.volley;
        view.missiles.push_back({missile.tag, volley.missile, missile.at,
                                 missile.way * volley.speed, volley.radius, missile.source.hers});
    }
    view.hazards.reserve(fight.hazards.size());
    for (const Hazard& hazard : fight.hazards) view.hazards.push_back(seen(hazard));
    view.arrivals.reserve(fight.arrivals.size());
    for (const Arrival& arrival : fight.arrivals) {
        const bool is_egg = view.boss() != nullptr && view.boss()->kind == Kind::broodmother;
        view.arrivals.push_back(
            {arrival.kind, arrival.at, 1 - part_of(arrival.left, rules.run.arrival), is_egg});
    }
    view.drops = fight.drops;
}

void show_her(View& view, const Rules& rules, const State& state) {
    const Perks perks = perks_of(state.build, rules.upgrades);
    const Body& her = state.her();
    const Soul& soul = state.soul;
    const float rate = decay_rate(rules, state, perks);
    view.clock = {.witch = {state.witch.health, state.witch.most},
                  .shield = soul.shield,
                  .rate = rate,
                  .left = Seconds(her.health / rate)};
    if (state.host) view.clock.host = Pool{her.health, her.most};

    view.possession = {.charge = soul.charge,
                       .reach = rules.possession.reach * perks[Perk::reach],
                       .cost = rules.possession.cost,
                       .marked = soul.marked,
                       .frenzy = part_of(soul.frenzy, rules.offers.frenzy)};
    if (soul.cast) view.possession.cast = part_of(soul.cast->elapsed, rules.possession.cast);

    const auto ability = [&](Move move, Ticks wait) {
        return Ability{move, cost_of(rules, her, move, perks),
                       1 - part_of(wait, rules.moves[move].cooldown)};
    };
    view.basic = ability(rules.kinds[her.kind].basic, her.timers.basic);
    view.special = ability(rules.kinds[her.kind].special, her.timers.special);
}

Whereabouts whereabouts_of(const Setup& setup, const State& state) {
    const auto level = static_cast<std::size_t>(room_of(setup, state).level);
    return {.room = state.here().room,
            .level = static_cast<int>(level),
            .number = state.here().number,
            .rooms = setup.is_try_out() ? 1 : setup.rules.levels[level].rooms + 1,
            .waves_left = static_cast<int>(state.fight.waves.size()),
            .doors_open = state.fight.cleared,
            .since = state.fight.since};
}

} // namespace

// She sees the whole room. What she isn't shown is what enemies intend, and the rooms ahead.
View observe(const Setup& setup, const State& state, std::span<const Event> events, Seat /*seat*/) {
    View view{.time = state.time,
              .where = whereabouts_of(setup, state),
              .telegraphs = telegraphs_of(setup, state),
              .offer = state.offer,
              .build = state.build,
              .prompt = prompt_of(setup, state),
              .chronicle = state.chronicle,
              .outcome = outcome_of(state),
              .events = {events.begin(), events.end()}};
    show_fight(view, setup.rules, state);
    show_her(view, setup.rules, state);
    return view;
}

} // namespace gloam::possess
