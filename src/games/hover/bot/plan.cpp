#include "games/hover/bot/plan.hpp"

namespace gloam::hover::bot {
namespace {

constexpr Seconds opening{1}; // in which it sets off on a lap, so that nobody is hit on the grid
constexpr Seconds longest_chase{5};
constexpr Seconds shortest_lap{2};
constexpr Seconds longest_lap{4};
constexpr Seconds escape_takes{0.8F};
constexpr float nearly = 0.6F; // seconds: a cooldown or a shield that ends so soon is ignored
constexpr float arrived_within = 4;

// What a hit on it would bring, beyond the plain gain, as a multiple of that gain.
float bounty_on(const Craft& rival, const Situation& now) {
    constexpr float boost_is_worth = 0.8F;
    const HitRules& hits = now.rules.hits;
    const int most = std::ranges::max_element(now.rivals, {}, &Craft::points)->points;
    const bool leads = rival.points > 0 && rival.points == most;
    return static_cast<float>(rival.streak) * static_cast<float>(hits.gain_victims_streak) /
               static_cast<float>(std::max(hits.gain, 1)) +
           (leads ? boost_is_worth : 0);
}

// One of the attacks that are ready, if any is.
Tactic choose_attack(const Situation& now, const Tastes& tastes, Random& random) {
    const Craft& self = now.self;
    const bool has_spikes =
        !self.spikes.is_on(now.time) && !now.lasts(self.spikes_cooldown, nearly);
    const float shoot = now.lasts(self.rocket_cooldown, nearly) ? 0 : tastes.rocket;
    const float ram = has_spikes ? tastes.spikes : 0;
    const float cut_off = self.fuel > now.rules.flame.fuel / 2 ? tastes.flame : 0;
    const float drawn = random.between(0, shoot + ram + cut_off);
    if (drawn < shoot) return Tactic::shoot;
    if (drawn < shoot + ram) return Tactic::ram;
    return cut_off > 0 ? Tactic::cut_off : Tactic::roam;
}

// How many are in a fight at that place.
float crowd_at(Vec2 place, const Situation& now) {
    constexpr float fight = 9; // tiles
    return static_cast<float>(std::ranges::count_if(
        now.rivals, [&](const Craft& rival) { return within(rival.motion.at, place, fight); }));
}

// The craft most worth a chase, unless all are shielded. It would rather not join a scrum.
std::optional<Seat> choose_quarry(const Situation& now, Random& random) {
    constexpr float cost_of_any_chase = 10; // as so many tiles more
    constexpr float cost_of_company = 6;
    constexpr float whim = 0.2F;
    std::optional<Seat> quarry;
    float best = 0;
    for (const Craft& rival : now.rivals) {
        if (now.lasts(rival.immunity, nearly)) continue;
        const float worth = 1 + now.skill.ambition * bounty_on(rival, now);
        const float effort = cost_of_any_chase + glm::distance(now.here(), rival.motion.at) +
                             cost_of_company * (crowd_at(rival.motion.at, now) - 1);
        const float appeal = worth / effort * (1 + random.spread(whim));
        if (appeal <= best) continue;
        best = appeal;
        quarry = rival.seat;
    }
    return quarry;
}

// To a far and quiet place, more or less ahead, so that it sweeps on and keeps its speed.
Plan plan_lap(const Situation& now, Random& random) {
    constexpr float far_enough = 24;
    constexpr float liking_for_quiet = 8;
    const Vec2 nose = heading(now.self.motion.facing);
    std::array<Vec2, 5> places{};
    for (Vec2& place : places) place = now.arena.walkways.any_place(random);
    const Vec2 place = std::ranges::max(places, {}, [&](Vec2 one) {
        const Vec2 way = limited(one - now.here(), far_enough);
        return glm::length(way) + glm::dot(way, nose) / 2 -
               liking_for_quiet * crowd_at(now.here() + way / 2.0F, now);
    });
    const Seconds length{random.between(shortest_lap.count(), longest_lap.count())};
    return {.place = place, .until = now.time + ticks(length)};
}

// Where it will be after that many seconds, if no wall stops it first.
Vec2 ahead_of(const Craft& craft, float wait, const Situation& now) {
    const Vec2 way = craft.motion.velocity * wait;
    const Vec2 at = craft.motion.at;
    return at + way * now.arena.obstacles.clear_part(at, at + way, no_gates);
}

} // namespace

Tastes Tastes::any(Random& random) {
    return {.rocket = random.between(2, 5),
            .spikes = random.between(0.4F, 1.6F),
            .flame = random.between(0.6F, 2)};
}

// The laps between attacks spread the fight over the arena, and give a person room to breathe.
Plan choose_plan(const Situation& now, const Tastes& tastes, const Plan& last, Random& random) {
    const bool is_keen = now.time > opening && !now.is_shielded() &&
                         (!last.quarry || random.chance(now.skill.aggression));
    const Tactic tactic = is_keen ? choose_attack(now, tastes, random) : Tactic::roam;
    const auto quarry = choose_quarry(now, random);
    if (tactic == Tactic::roam || !quarry) return plan_lap(now, random);
    return {.tactic = tactic,
            .quarry = quarry,
            .side = random.chance(0.5F) ? 1.0F : -1.0F,
            .until = now.time + ticks(longest_chase)};
}

Plan plan_escape(const Situation& now, Random& random) {
    constexpr int tries = 12;
    constexpr float run = 2 * arrived_within;
    for (int i = 0; i < tries; ++i) {
        const Vec2 place = now.here() + random.direction() * run;
        if (now.can_drive_to(place)) {
            return {
                .tactic = Tactic::escape, .place = place, .until = now.time + ticks(escape_takes)};
        }
    }
    return plan_lap(now, random);
}

bool is_over(const Plan& plan, const Situation& now) {
    if (now.time >= plan.until) return true;
    if (!plan.quarry) return within(now.here(), plan.place, arrived_within);
    const Craft* const quarry = now.rival(plan.quarry);
    if (now.is_shielded() || quarry == nullptr || now.lasts(quarry->immunity, nearly)) return true;
    if (plan.tactic == Tactic::shoot) return now.lasts(now.self.rocket_cooldown, nearly);
    if (plan.tactic == Tactic::ram) return now.lasts(now.self.spikes_cooldown, nearly);
    return now.self.fuel < now.rules.flame.fuel / 10;
}

Vec2 goal_of(const Plan& plan, const Situation& now) {
    constexpr float circles_at = 7;     // tiles from the craft that it means to shoot
    constexpr float cuts_in_by = 0.45F; // seconds before the craft that it means to burn
    constexpr float passes_by = 2.5F;   // tiles
    const Craft* const quarry = now.rival(plan.quarry);
    if (quarry == nullptr) return plan.place;
    const Vec2 offset = quarry->motion.at - now.here();
    const Vec2 aside = right_of(unit_or(offset, {1, 0})) * plan.side;
    const float distance = glm::length(offset);
    const float wait = std::min(distance / (2 * now.top_speed()), 1.0F) * now.skill.lead;
    if (plan.tactic == Tactic::cut_off) {
        return ahead_of(*quarry, wait + cuts_in_by, now) + aside * passes_by;
    }
    if (plan.tactic == Tactic::shoot && distance < circles_at && now.can_see(quarry->motion.at)) {
        return now.here() + aside * circles_at;
    }
    return ahead_of(*quarry, wait, now);
}

} // namespace gloam::hover::bot
