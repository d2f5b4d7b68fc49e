#pragma once

#include "games/curse/bot/situation.hpp"

#include <variant>

namespace gloam::curse::bot {

struct Stroll {
    Vec2 to{};
};

// She stands to listen or to rest, looking about her unless something has caught her ear.
struct Pause {
    Ticks until{};
    std::optional<Vec2> toward{};
};

struct Fetch {
    Item item;
};

struct Investigate {
    Vec2 place{};
};

struct FollowTrail {
    Footprint print;
    Ticks until{};
};

struct Hide {
    Vec2 spot{};
    Ticks until{};
};

struct Hunt {
    StrangerId prey;
};

// She faces someone and waits for her blow, to meet it with her own.
struct StandGround {
    StrangerId foe;
};

struct Retreat {
    StrangerId from;
    Vec2 refuge{};
    Ticks chosen{}; // when she settled on the refuge
};

struct LeaveBlaze {
    Vec2 to{};
};

struct BreakOut {
    Vec2 way{};
};

using Plan = std::variant<Pause, Stroll, Fetch, Investigate, FollowTrail, Hide, Hunt, StandGround,
                          Retreat, LeaveBlaze, BreakOut>;

// What a plan asks of her legs, eyes and hands in one tick.
struct Intent {
    std::optional<Vec2> goal{};
    Gait gait = Gait::walk;
    std::optional<Vec2> watch{}; // with none she looks where she is going, and about her
    bool strike = false;
    std::optional<Vec2> pursuer{}; // on whom she would shut a door
};

// The plan's next step, or none once it is done.
std::optional<Intent> carry_out(Plan& plan, const Situation& now);

// The witch whom the plan is about, if there is one.
const Stranger* subject_of(const Plan& plan, const Situation& now);

} // namespace gloam::curse::bot
