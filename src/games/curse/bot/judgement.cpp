#include "games/curse/bot/judgement.hpp"

#include "games/curse/bot/fighting.hpp"
#include "games/curse/bot/places.hpp"

namespace gloam::curse::bot {
namespace {

using Response = std::optional<Plan>;

constexpr Seconds first_look{1};
constexpr Seconds longest_stalk{14};

// The nearest, reckoning that old news is further off, and that she would rather not change over.
const Stranger* most_pressing(const Plan& present, const Situation& now) {
    const auto& all = now.strangers.all();
    const Stranger* subject = subject_of(present, now);
    const auto nearest = std::ranges::min_element(all, {}, [&](const Stranger& other) {
        const float staleness = now.rules.crouch.speed * seconds(now.time - other.sensed);
        const int reasons = (&other == subject ? 1 : 0) + (now.is_threat(other) ? 1 : 0);
        return now.distance_to(other) + staleness -
               now.striking_distance() * static_cast<float>(reasons);
    });
    return nearest != all.end() ? &*nearest : nullptr;
}

bool has_the_drop_on(const Stranger& other, const Situation& now) {
    return !other.has_seen_me || now.is_behind(other);
}

// Uncursed, she needs no kill, and goes after one only when she is in the mood.
bool would_hunt(const Stranger& other, const Situation& now) {
    if (!now.has_stamina_for(1)) return false;
    if (now.is_cursed()) return hunts_openly(other, now) || has_the_drop_on(other, now);
    // One sneak attack doesn't kill, but a second will.
    if (other.wounded && now.rules.soul.enabled && now.time - other.met < 2 * longest_stalk)
        return true;
    const bool in_the_mood = other.reluctance < now.skill.aggression;
    if (!in_the_mood || now.news.self.bleeding > no_ticks) return false;
    if (now.time - other.met > longest_stalk) return false;
    const bool helpless = other.figure && other.figure->stunned;
    const bool reckless = !other.poised;
    const bool can_finish_it = now.is_hostile(other) && now.has_stamina_for(2);
    return helpless || reckless || can_finish_it || has_the_drop_on(other, now);
}

// She keeps to her refuge while the way there leads away from the other, and for a moment even if
// it doesn't, so as not to dither between two dangers.
Plan retreat_from(const Stranger& other, const Plan& present, const Situation& now) {
    constexpr Degrees past_her{100};
    constexpr Seconds resolve{1.2F};
    const Vec2 danger = now.place_of(other);
    if (const auto* retreat = std::get_if<Retreat>(&present)) {
        const float bearing = angle_of(retreat->refuge - now.here());
        if (now.time - retreat->chosen < resolve ||
            !in_arc(danger - now.here(), bearing, past_her)) {
            return Retreat{other.id, retreat->refuge, retreat->chosen};
        }
    }
    return Retreat{other.id, refuge_from(danger, now), now.time};
}

// It is too late to run from someone who is almost upon her.
Plan face_threat(const Stranger& foe, const Plan& present, const Situation& now) {
    constexpr float stands_within = 1.8F; // striking distances
    constexpr float stands_on_within = 2.5F;
    const bool standing = std::holds_alternative<StandGround>(present);
    const float too_late = (standing ? stands_on_within : stands_within) * now.striking_distance();
    const bool can_parry = now.can_swing();
    const bool is_coming = glm::dot(foe.velocity, now.here() - foe.at) > 0;
    if (foe.poised && can_parry && is_coming && now.distance_to(foe) < too_late) {
        return StandGround{foe.id};
    }
    return retreat_from(foe, present, now);
}

// She looks to see who it is, and then gives her room.
Response keep_distance(const Stranger& other, const Plan& present, const Situation& now) {
    const Vec2 place = now.place_of(other);
    const bool retreating = std::holds_alternative<Retreat>(present);
    if (!retreating && now.time < other.met + ticks(now.skill.reaction + first_look)) {
        return Pause{now.after(first_look), place};
    }
    const float comfort = now.rules.sight.reach / 2;
    const bool lately = now.news.time - other.sensed < first_look;
    if (lately && now.is_near(place, comfort)) return retreat_from(other, present, now);
    return std::nullopt;
}

Response respond_to(const Stranger& other, const Plan& present, const Situation& now) {
    const bool hidden = now.self.cover == Cover::hidden && std::holds_alternative<Hide>(present);
    if (would_hunt(other, now)) return Hunt{other.id};
    if (hidden && !now.is_hostile(other)) return std::nullopt;
    if (now.is_threat(other)) return face_threat(other, present, now);
    if (now.is_cursed() && !now.has_stamina_for(1)) return std::nullopt;
    return keep_distance(other, present, now);
}

Plan respond_to_cage(const Cage& cage, const Stranger* other, const Plan& present,
                     const Situation& now) {
    if (other != nullptr) {
        const bool cellmate = now.cage_around(now.place_of(*other)) == &cage;
        if (cellmate && would_hunt(*other, now)) return Hunt{other->id};
        const bool close = now.distance_to(*other) < 2 * now.striking_distance();
        if (close && now.is_threat(*other)) return StandGround{other->id};
    }
    if (std::holds_alternative<BreakOut>(present)) return present;
    return BreakOut{-now.way_to(other != nullptr ? now.place_of(*other) : cage.at)};
}

} // namespace

std::optional<Plan> pressing_plan(const Plan& present, const Situation& now) {
    const Stranger* other = most_pressing(present, now);
    if (const Cage* cage = now.cage_around(now.here())) {
        return respond_to_cage(*cage, other, present, now);
    }
    if (const Blaze* blaze = now.blaze_at(now.here())) {
        if (std::holds_alternative<LeaveBlaze>(present)) return present;
        return LeaveBlaze{way_out_of(*blaze, now)};
    }
    if (other == nullptr) return std::nullopt;
    if (auto response = respond_to(*other, present, now)) return response;
    // A hunt that she has thought better of ends with a look, like any other meeting.
    if (std::holds_alternative<Hunt>(present)) return Pause{now.after(first_look)};
    return std::nullopt;
}

} // namespace gloam::curse::bot
