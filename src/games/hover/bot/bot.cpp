#include "games/hover/bot/bot.hpp"

#include "games/hover/bot/abilities.hpp"
#include "match/skills.hpp"

namespace gloam::hover {
namespace {

using namespace bot;

constexpr Seconds decides_every{0.1F};
constexpr Seconds mood_lasts{1};
constexpr Seconds shortest_trail{0.5F};

// It is stuck when it stays so near to one place for so long.
constexpr float stuck_within = 2;
constexpr Seconds stuck_after{1};

// The course already keeps clear of what it can. This is for what it can't.
void defend(Input& input, const Situation& now) {
    const Motion* const rocket = incoming_rocket(now);
    if (rocket != nullptr && now.has_spikes()) {
        input.spikes = true;
    } else if (now.has_dash()) {
        const bool must_dodge = rocket != nullptr && !now.self.spikes.is_on(now.time);
        const auto way = must_dodge ? dash_from(*rocket, now) : dash_across_flames(now);
        if (way) input.dash = way;
    }
}

} // namespace

Bot::Bot(const Setup& setup, const std::string& skill, Random random)
    : random_(random),
      senses_(setup, skill_named<Skill>(skill, data_path("hover/bots.toml")), random_),
      tastes_(Tastes::any(random_)) {}

Input Bot::think(const View& view) {
    if (!view.seat || view.outcome) return {};
    const Situation now = senses_.take_in(view);
    if (now.self.has_left) return {};
    if (now.time >= next_decision_) decide(now);
    Input input = work_levers(course_, where_to_look(now), now);
    if (!now.is_shielded()) attack(input, now); // which would end its shield
    if (has_flair_) defend(input, now);
    return input;
}

void Bot::decide(const Situation& now) {
    next_decision_ = now.time + ticks(decides_every);
    if (now.time >= next_mood_) {
        next_mood_ = now.time + ticks(mood_lasts);
        has_flair_ = random_.chance(now.skill.flair);
        aim_error_ = random_.spread(now.skill.scatter.radians());
    }
    if (is_stuck(now)) {
        plan_ = plan_escape(now, random_);
    } else if (is_over(plan_, now)) {
        plan_ = choose_plan(now, tastes_, plan_, random_);
    }
    course_ = choose_course(way_to(goal_of(plan_, now), now), nerve(now), now);
}

Nerve Bot::nerve(const Situation& now) const {
    if (plan_.tactic == Tactic::escape) return Nerve::desperate;
    return has_flair_ && now.has_dash() ? Nerve::dashing : Nerve::wary;
}

bool Bot::is_stuck(const Situation& now) {
    const bool has_moved = !within(now.here(), last_place_, stuck_within);
    if (!has_moved && now.time - there_since_ < stuck_after) return false;
    last_place_ = now.here();
    there_since_ = now.time;
    return !has_moved;
}

// With a shot in view it slides on along its course, and swings its nose round.
float Bot::where_to_look(const Situation& now) const {
    const Craft* const quarry = now.rival(plan_.quarry);
    if (plan_.tactic == Tactic::shoot && quarry != nullptr) {
        if (const auto aim = aim_at(*quarry, now)) return *aim + aim_error_;
    }
    return angle_of(course_);
}

// It uses the weapon of its plan, and with flair any other for which an opening comes.
void Bot::attack(Input& input, const Situation& now) {
    const auto thinks_of = [&](Tactic tactic) { return has_flair_ || plan_.tactic == tactic; };
    input.rocket = now.has_rocket() && thinks_of(Tactic::shoot) &&
                   has_shot(now.self.motion.facing - aim_error_, now);
    input.spikes = now.has_spikes() && thinks_of(Tactic::ram) && has_jab(now);

    const bool has_fuel = now.self.fuel >= std::min(shortest_trail, now.rules.flame.fuel / 2);
    if (has_fuel && thinks_of(Tactic::cut_off) && has_someone_to_burn(now)) {
        trail_ = Spell::starting(now.time, shortest_trail);
    }
    input.flame = trail_.is_on(now.time);

    const Craft* const quarry = now.rival(plan_.quarry);
    if (has_flair_ && now.has_dash() && plan_.tactic == Tactic::ram && quarry != nullptr) {
        input.dash = dash_at(*quarry, now);
    }
}

} // namespace gloam::hover
