#pragma once

#include "games/curse/bot/recall.hpp"
#include "games/curse/bot/strangers.hpp"

namespace gloam::curse::bot {

// All that a bot goes by in one tick, and the questions that she asks of it. She knows her own
// body and the ground as they are, and everything else as it was a reaction time ago.
struct Situation {
    const Rules& rules;
    const Land& land;
    const Skill& skill;
    Footing footing;
    const Self& self;
    const Glimpse& news;
    const Strangers& strangers;
    const Recall& recall;
    Ticks time;
    Random& random;

    [[nodiscard]] Vec2 here() const { return self.body.at; }
    [[nodiscard]] Vec2 way_to(Vec2 place) const {
        return unit_or(place - here(), heading(self.body.facing));
    }
    [[nodiscard]] bool is_near(Vec2 place, float reach) const {
        return within(here(), place, reach);
    }
    [[nodiscard]] bool has_line_to(Vec2 place) const {
        return land.obstacles.is_clear(here(), place, footing.terrain.open);
    }
    [[nodiscard]] Ticks after(Seconds wait) const { return time + ticks(wait); }
    // From two thirds of `usual` to four thirds, so that no two bots keep time together.
    [[nodiscard]] Ticks roughly(Seconds usual) const;

    // Herself.
    [[nodiscard]] bool is_cursed() const { return news.self.cursed; }
    [[nodiscard]] float curse_spent() const;
    [[nodiscard]] bool is_desperate() const;
    [[nodiscard]] bool has_stamina_for(float swings) const;
    [[nodiscard]] bool can_swing() const;
    [[nodiscard]] std::optional<std::uint8_t> potion_slot() const;
    [[nodiscard]] bool has_free_slot() const;

    // Places.
    [[nodiscard]] const Cage* cage_around(Vec2 place) const;
    [[nodiscard]] const Blaze* blaze_at(Vec2 place) const;
    [[nodiscard]] bool is_slow_ground(Vec2 place) const {
        return rules.surfaces[footing.surface_at(place)].speed < 1;
    }
    [[nodiscard]] float striking_distance() const { return rules.melee.reach + rules.body.radius; }

    // Others.
    [[nodiscard]] Vec2 place_of(const Stranger& other) const { return other.place_at(time); }
    [[nodiscard]] float distance_to(const Stranger& other) const {
        return glm::distance(here(), place_of(other));
    }
    [[nodiscard]] bool is_hostile(const Stranger& other) const {
        return time < other.hostile_until;
    }
    [[nodiscard]] bool is_threat(const Stranger& other) const;
    [[nodiscard]] bool is_watched_by(const Stranger& other) const;
    [[nodiscard]] bool is_behind(const Stranger& other) const;
    [[nodiscard]] bool is_lingering(const Stranger& other) const;
    [[nodiscard]] bool is_running(const Stranger& other) const;
    [[nodiscard]] bool can_strike(const Stranger& other) const;
};

} // namespace gloam::curse::bot
