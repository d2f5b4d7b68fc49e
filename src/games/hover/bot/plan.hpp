#pragma once

#include "core/random.hpp"
#include "games/hover/bot/situation.hpp"

namespace gloam::hover::bot {

enum class Tactic { roam, escape, shoot, ram, cut_off };

// What a bot is about, for a few seconds.
struct Plan {
    Tactic tactic = Tactic::roam;
    std::optional<Seat> quarry{};
    Vec2 place{};   // to which it roams or escapes
    float side = 1; // on which it passes its quarry: 1 or -1
    Ticks until{};
};

// How much a bot likes each weapon, so that no two fight alike.
struct Tastes {
    float rocket = 1;
    float spikes = 1;
    float flame = 1;

    static Tastes any(Random& random);
};

Plan choose_plan(const Situation& now, const Tastes& tastes, const Plan& last, Random& random);

// A short run to an open side, for a bot that is getting nowhere.
Plan plan_escape(const Situation& now, Random& random);

bool is_over(const Plan& plan, const Situation& now);

// Where the plan would have it be.
Vec2 goal_of(const Plan& plan, const Situation& now);

} // namespace gloam::hover::bot
