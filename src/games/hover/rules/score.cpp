#include "games/hover/rules/tick.hpp"
#include "games/hover/view/driving.hpp"

namespace gloam::hover {
namespace {

// No rules file can make a total overflow.
int points_within_range(std::int64_t points) {
    constexpr std::int64_t most = 1'000'000'000;
    return static_cast<int>(std::clamp<std::int64_t>(points, 0, most));
}

int most_points(std::span<const Craft> all) {
    int most = 0;
    for (const Craft& craft : all) {
        if (!craft.has_left) most = std::max(most, craft.points);
    }
    return most;
}

// Both streaks, and who leads, are counted before the hit.
Hit judge(const Tick& tick, const Strike& strike) {
    const HitRules& rules = tick.setup.rules.hits;
    const Craft& attacker = tick.state.craft[strike.by];
    const Craft& victim = tick.state.craft[strike.target];
    const bool is_first = !tick.state.blood_is_drawn;
    const bool leads = victim.points > 0 && victim.points == most_points(tick.state.craft);
    const std::int64_t own_streak = attacker.streak;
    const std::int64_t victims_streak = victim.streak;
    return {.by = strike.by,
            .target = strike.target,
            .with = strike.with,
            .at = victim.motion.at,
            .gained = points_within_range(rules.gain + rules.gain_own_streak * own_streak +
                                          rules.gain_victims_streak * victims_streak +
                                          (is_first ? rules.first_blood : 0)),
            .lost = std::min(victim.points,
                             points_within_range(rules.loss + rules.loss_streak * victims_streak)),
            .streak_ended = victim.streak,
            .first_blood = is_first,
            .boosted = is_first || leads};
}

void reward(Tick& tick, const Hit& hit) {
    Craft& attacker = tick.state.craft[hit.by];
    Record& record = attacker.record;
    attacker.points = points_within_range(attacker.points + hit.gained);
    record.best_streak = std::max(record.best_streak, ++attacker.streak);
    switch (hit.with) {
    case Weapon::rocket: ++record.rocket_hits; break;
    case Weapon::spikes: ++record.spike_hits; break;
    case Weapon::flame: ++record.flame_hits; break;
    }
    ++(tick.setup.seats[hit.target].is_bot ? record.hits_on_bots : record.hits_on_people);
    if (!hit.boosted) return;
    attacker.boost = Spell::starting(tick.state.time, tick.setup.rules.boost.lasts);
    ++record.boosts;
}

void hurt(Tick& tick, const Hit& hit, Vec2 push) {
    Craft& victim = tick.state.craft[hit.target];
    victim.points -= hit.lost;
    victim.streak = 0;
    ++victim.record.hits_taken;
    victim.immunity = Spell::starting(tick.state.time, tick.setup.rules.hits.immunity);
    jolt(victim.motion, push, tick.setup.rules.lean);
}

} // namespace

// Strikes in the same tick are taken in a random order, so that no seat is favoured.
void score_strikes(Tick& tick) {
    tick.state.random.shuffle(tick.strikes);
    for (const Strike& strike : tick.strikes) {
        if (tick.state.craft[strike.target].immunity.is_on(tick.state.time)) continue;
        const Hit hit = judge(tick, strike);
        reward(tick, hit);
        hurt(tick, hit, strike.push);
        tick.state.blood_is_drawn = true;
        tick.events.emplace_back(hit);
    }
}

void end_round(Tick& tick) {
    std::vector<Craft>& all = tick.state.craft;
    for (const Awarded& awarded : awards_for(tick.setup, all)) {
        all[awarded.player].points += awarded.points;
        tick.events.emplace_back(awarded);
    }
    Outcome outcome;
    for (const Craft& craft : all) {
        outcome.scores.push_back(craft.points);
        if (!craft.has_left && craft.points == most_points(all))
            outcome.winners.push_back(craft.seat);
    }
    outcome.result = outcome.winners.size() == 1 ? Result::won : Result::draw;
    tick.state.outcome = outcome;
}

} // namespace gloam::hover
