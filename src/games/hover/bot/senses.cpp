#include "games/hover/bot/senses.hpp"

namespace gloam::hover::bot {
namespace {

// Flames stand still, so an occasional look will do.
constexpr std::size_t ticks_between_looks = 4;
constexpr float flames_matter_within = 13;

// A trail is noticed or missed by stretches, each laid in this long.
constexpr Ticks stretch_of_trail = std::chrono::seconds(1);

} // namespace

Senses::Senses(const Setup& setup, const Skill& skill, Random& random)
    : setup_(&setup), skill_(skill), blind_spots_(random.next()),
      on_the_way_(ticks(skill.reaction).count() + 1) {}

Situation Senses::take_in(const View& view) {
    if (taken_ % ticks_between_looks == 0) watch_flames(view);
    watch_rockets(view);
    watch_rivals(view);
    return {.rules = setup_->rules,
            .arena = setup_->arena,
            .skill = skill_,
            .time = view.time,
            .self = view.craft.at(view.seat.value()),
            .rivals = rivals_,
            .rockets = rockets_,
            .flames = flames_};
}

// Like a person, it supposes that each has held its course since; so a swerve fools it.
void Senses::watch_rivals(const View& view) {
    Glimpse& newest = on_the_way_[taken_++ % on_the_way_.size()];
    newest.time = view.time;
    newest.craft = view.craft;

    const Glimpse& known =
        on_the_way_[taken_ < on_the_way_.size() ? 0 : taken_ % on_the_way_.size()];
    rivals_.clear();
    for (const Craft& craft : known.craft) {
        if (craft.has_left || craft.seat == view.seat) continue;
        Motion& motion = rivals_.emplace_back(craft).motion;
        if (craft.dash.is_on(known.time)) {
            motion.velocity = limited(motion.velocity, setup_->rules.craft.top_speed);
        }
        motion.at += motion.velocity * seconds(view.time - known.time);
    }
}

void Senses::watch_rockets(const View& view) {
    const RocketRules& rules = setup_->rules.rocket;
    rockets_.clear();
    for (const Rocket& rocket : view.rockets) {
        if (rocket.owner == view.seat || view.time - rocket.since < skill_.reaction) continue;
        if (!notices(rocket.owner, rocket.since)) continue;
        rockets_.push_back(
            {.at = rocket.at(view.now(), rules), .velocity = heading(rocket.angle) * rules.speed});
    }
}

void Senses::watch_flames(const View& view) {
    const Vec2 here = view.craft.at(view.seat.value()).motion.at;
    flames_.clear();
    for (const Flame& flame : *view.flames) {
        if (view.time - flame.since < skill_.reaction) break;
        if (flame.owner == view.seat || !within(flame.at, here, flames_matter_within)) continue;
        if (notices(flame.owner, flame.since - flame.since % stretch_of_trail)) {
            flames_.push_back(flame.at);
        }
    }
}

// The answer for one thing is always the same, so it needn't be remembered.
bool Senses::notices(Seat owner, Ticks since) const {
    const std::uint64_t thing = static_cast<std::uint64_t>(since.count()) * most_seats + owner;
    return Random(blind_spots_, thing).chance(skill_.alertness);
}

} // namespace gloam::hover::bot
