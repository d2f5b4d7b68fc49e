#pragma once

#include "games/hover/bot/skill.hpp"
#include "games/hover/view/view.hpp"

namespace gloam::hover::bot {

// The round as a bot believes it to stand. It feels its own craft at once, and the rest late.
struct Situation {
    const Rules& rules;
    const Arena& arena;
    const Skill& skill;
    Ticks time;
    const Craft& self;
    std::span<const Craft> rivals;
    std::span<const Motion> rockets; // only others', and only those that it has noticed
    std::span<const Vec2> flames;    // likewise, and only those near by

    [[nodiscard]] Vec2 here() const { return self.motion.at; }
    [[nodiscard]] Vec2 velocity() const { return self.motion.velocity; }
    [[nodiscard]] float boost() const { return self.boost.is_on(time) ? rules.boost.speed : 1; }
    [[nodiscard]] float top_speed() const { return rules.craft.top_speed * boost(); }

    // Whether the spell will still be on that many seconds from now.
    [[nodiscard]] bool lasts(const Spell& spell, float wait) const {
        return seconds(spell.until - time) > wait;
    }
    [[nodiscard]] bool is_shielded() const { return self.immunity.is_on(time); }
    [[nodiscard]] bool has_rocket() const { return !self.rocket_cooldown.is_on(time); }
    [[nodiscard]] bool has_dash() const { return !self.dash_cooldown.is_on(time); }
    [[nodiscard]] bool has_spikes() const {
        return time > self.spikes.until && !self.spikes_cooldown.is_on(time);
    }

    [[nodiscard]] bool can_see(Vec2 point) const {
        return arena.obstacles.is_clear(here(), point, no_gates);
    }
    [[nodiscard]] bool can_drive_to(Vec2 point) const {
        return arena.obstacles.has_room(here(), point, rules.craft.radius, no_gates);
    }

    [[nodiscard]] const Craft* rival(std::optional<Seat> seat) const {
        const auto found = std::ranges::find(rivals, seat, &Craft::seat);
        return found == rivals.end() ? nullptr : &*found;
    }
};

// Whether two things that hold their courses come within `reach` in the next `wait` seconds.
inline bool will_meet(const Motion& a, const Motion& b, float reach, float wait) {
    const Vec2 end = a.at + (a.velocity - b.velocity) * wait;
    return within(glm::mix(a.at, end, fraction_along(a.at, end, b.at)), b.at, reach);
}

} // namespace gloam::hover::bot
