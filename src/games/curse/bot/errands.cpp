#include "games/curse/bot/errands.hpp"

#include "games/curse/bot/places.hpp"
#include "games/curse/bot/thrift.hpp"

namespace gloam::curse::bot {
namespace {

constexpr Seconds listening{2};
constexpr Seconds startled_look{1.2F};
constexpr Seconds lying_low{12};
constexpr Seconds trailing{10};

bool is_curious(const Situation& now) {
    return now.is_cursed() || now.random.chance(now.skill.curiosity);
}

bool needs_rest(const Situation& now) {
    if (now.rules.soul.enabled) return wants_soul_rest(now);
    if (now.rules.body.recovery == 0) return false;
    if (now.is_cursed()) return !now.has_stamina_for(1);
    return now.self.body.stamina < now.skill.rests_below * now.self.most_stamina(now.rules);
}

// Long enough to win back what she lacks, or in a hurry just enough for a swing.
Ticks end_of_rest(const Situation& now) {
    if (now.rules.soul.enabled) return now.after(soul_rest_needed(now));
    const BodyRules& body = now.rules.body;
    const float wanted = now.is_cursed() ? now.rules.melee.cost : body.stamina;
    const Seconds recovering{std::max(0.0F, wanted - now.self.body.stamina) / body.recovery};
    return now.after(body.rests_after + std::min(recovering, lying_low) + startled_look);
}

Plan rest(const Situation& now) {
    const auto spot = now.is_cursed() || is_nearly_dim(now) ? std::nullopt : hiding_place(now);
    if (spot) return Hide{*spot, end_of_rest(now) + ticks(listening)};
    return Pause{end_of_rest(now)};
}

// The newest print that she has found, if it is close by and leads away from her.
std::optional<Plan> trail_to_follow(const Situation& now) {
    if (now.recall.prints().empty()) return std::nullopt;
    const Footprint& print = now.recall.prints().back();
    const bool leads_on = glm::dot(heading(print.direction), now.way_to(print.at)) > 0;
    if (!leads_on || !now.is_near(print.at, now.rules.sight.reach)) return std::nullopt;
    return FollowTrail{print, now.time + now.roughly(trailing)};
}

// She gets over a fright by looking at its cause, and may then go and see.
std::optional<Plan> errand_after_pause(const Pause& pause, const Situation& now) {
    if (pause.toward && is_curious(now)) return Investigate{*pause.toward};
    if (now.is_cursed() || !now.random.chance(now.skill.caution)) return std::nullopt;
    const auto spot = hiding_place(now);
    if (!spot) return std::nullopt;
    return Hide{*spot, now.time + now.roughly(lying_low)};
}

} // namespace

Plan errand_after(const Plan& finished, const Situation& now) {
    const auto* pause = std::get_if<Pause>(&finished);
    const bool was_hiding = std::holds_alternative<Hide>(finished);
    if (needs_rest(now) && !was_hiding) return rest(now);
    if (pause != nullptr) {
        if (auto errand = errand_after_pause(*pause, now)) return *errand;
    }
    const bool has_walked = pause == nullptr && !was_hiding;
    if (has_walked && !std::holds_alternative<Fetch>(finished) && !now.is_desperate()) {
        return Pause{now.time + now.roughly(listening)};
    }
    return Stroll{somewhere_new(now)};
}

std::optional<Plan> distraction(const Plan& present, const Situation& now, Ticks since) {
    // Over the few seconds that a trail is in view, this many chances add up to her curiosity.
    constexpr float looks_at_a_trail = 15;
    const bool strolling = std::holds_alternative<Stroll>(present);
    const bool wandering = strolling || std::holds_alternative<FollowTrail>(present);
    const auto& commotion = now.recall.commotion();
    if (commotion && commotion->when > since &&
        (wandering || std::holds_alternative<Pause>(present))) {
        return Pause{now.time + now.roughly(startled_look), commotion->at};
    }
    const bool can_wait = wandering || std::holds_alternative<Investigate>(present) ||
                          std::holds_alternative<Fetch>(present);
    if (can_wait && is_nearly_dim(now) && needs_rest(now)) return rest(now);
    if (wandering && !now.is_desperate()) {
        if (const auto item = item_to_fetch(now)) return Fetch{*item};
    }
    if (strolling && now.random.chance(1 / looks_at_a_trail) && is_curious(now)) {
        return trail_to_follow(now);
    }
    return std::nullopt;
}

} // namespace gloam::curse::bot
