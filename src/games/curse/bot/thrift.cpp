#include "games/curse/bot/thrift.hpp"

#include "games/curse/view/soul.hpp"

namespace gloam::curse::bot {

bool is_dim(const Situation& now) { return is_below(now.rules.soul.dim, now.self, now.rules); }

bool is_nearly_dim(const Situation& now) {
    constexpr float drains_in_hand = 4;
    const SoulRules& soul = now.rules.soul;
    const float margin = drains_in_hand * soul.drain / now.self.most_health(now.rules);
    return !is_dim(now) && is_below(std::min(soul.dim + margin, 1.0F), now.self, now.rules);
}

// The Cursed One's time is too short to rest in, and the kill that she needs will refill her.
bool wants_soul_rest(const Situation& now) {
    const SoulRules& soul = now.rules.soul;
    if (soul.recovery == 0 || now.is_cursed() || is_dim(now)) return false;
    const float comfortable = glm::mix(soul.dim, 1.0F, now.skill.rests_below);
    return is_nearly_dim(now) || is_below(comfortable, now.self, now.rules);
}

Seconds soul_rest_needed(const Situation& now) {
    constexpr Seconds longest{25};
    const SoulRules& soul = now.rules.soul;
    const Seconds recovering{(now.self.most_health(now.rules) - now.self.health) / soul.recovery};
    return soul.rests_after + std::min(recovering, longest);
}

} // namespace gloam::curse::bot
