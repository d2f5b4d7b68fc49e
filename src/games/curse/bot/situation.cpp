#include "games/curse/bot/situation.hpp"

#include "games/curse/view/reach.hpp"

namespace gloam::curse::bot {

Ticks Situation::roughly(Seconds usual) const {
    constexpr float spread = 1.0F / 3;
    return ticks(usual * (1 + random.spread(spread)));
}

float Situation::curse_spent() const {
    return is_cursed() ? 1 - seconds(news.self.curse_left) / seconds(news.self.curse_time) : 0;
}

// Heartbeats tell her so, unless the rules give her few or none.
bool Situation::is_desperate() const {
    constexpr float at_the_latest = 0.75F;
    return is_cursed() && curse_spent() >= std::min(1 - rules.curse.heartbeat_part, at_the_latest);
}

bool Situation::has_stamina_for(float swings) const {
    return self.body.stamina >= swings * rules.swing_cost();
}

bool Situation::can_swing() const {
    return has_stamina_for(1) && self.cooldown == no_ticks && !self.body.is_stunned();
}

std::optional<std::uint8_t> Situation::potion_slot() const {
    for (std::uint8_t slot = 0; slot < most_slots; ++slot) {
        if (self.items[slot] && !rules.items[*self.items[slot]].is_throwable()) return slot;
    }
    return std::nullopt;
}

bool Situation::has_free_slot() const {
    const auto is_filled = [](const auto& slot) { return slot.has_value(); };
    return std::ranges::count_if(self.items, is_filled) < rules.hands.slots;
}

const Cage* Situation::cage_around(Vec2 place) const {
    for (const Cage& cage : news.cages) {
        if (within(cage.at, place, cage.bars_radius())) return &cage;
    }
    return nullptr;
}

const Blaze* Situation::blaze_at(Vec2 place) const {
    for (const Blaze& blaze : news.blazes) {
        if (within(blaze.at, place, blaze.radius)) return &blaze;
    }
    return nullptr;
}

// Someone who has struck at her, or who is coming straight for her and will soon be there.
bool Situation::is_threat(const Stranger& other) const {
    constexpr Seconds warning{1.2F};
    constexpr Degrees straight{60};
    if (is_hostile(other)) return true;
    const Vec2 to_her = here() - other.at;
    const float covered = striking_distance() + other.speed() * warning.count();
    return other.speed() > 0 && time - other.sensed < warning && glm::length(to_her) < covered &&
           in_arc(to_her, angle_of(other.velocity), straight);
}

bool Situation::is_watched_by(const Stranger& other) const {
    return other.figure && self.cover != Cover::hidden &&
           in_arc(here() - other.at, other.figure->facing, rules.sight.cone);
}

// Under Soul Energy, anywhere outside her view angle will do.
bool Situation::is_behind(const Stranger& other) const {
    if (other.figure && rules.soul.enabled)
        return !in_arc(here() - other.at, other.figure->facing, rules.sight.cone);
    return other.figure &&
           in_arc(other.at - here(), other.figure->facing, rules.melee.backstab_arc);
}

bool Situation::is_lingering(const Stranger& other) const {
    return other.speed() < rules.crouch.speed / 2;
}

bool Situation::is_running(const Stranger& other) const {
    return other.speed() > (rules.walk.speed + rules.run.speed) / 2;
}

bool Situation::can_strike(const Stranger& other) const {
    const bool fresh = other.figure || news.time - other.sensed < skill.reaction;
    return fresh && is_in_reach(footing, self.body, place_of(other));
}

} // namespace gloam::curse::bot
