#pragma once

#include "games/campus/view/modes.hpp"
#include "games/campus/view/officer.hpp"
#include "games/campus/view/props.hpp"

namespace gloam::campus {

// Something small that happened at a place on the floor, or in the runner at her distance and
// height.
struct Sign {
    enum class What : std::uint8_t {
        door_opened,
        door_shut,
        unlocked,
        picked_lock,
        lockpick_broke,
        typed_code,
        refused, // what she asked for can't be done
        lights_off,
        lights_on,
        hid,
        came_out,
        put_donut,
        drank,
        moved_highlight,
        equipped,
        unequipped,
        jumped,
        landed,
        slid,
        stumbled,
        got_coffee,
        got_away, // at the end of a course
        paid_fine,
        jailed
    };

    What what{};
    Vec2 at{};
};

// An upright step of hers. Crouched, she makes none.
struct Footstep {
    Vec2 at{};
    Footfall footfall{};
};

// Indices are the Floor's.
struct Took {
    std::size_t pickup = 0;
};

struct Said {
    Line line;
};

// An officer has taken up another Duty.
struct Reacted {
    std::size_t officer = 0;
    Duty duty{};
};

struct ArgumentBegan {
    Persona persona{};
    Difficulty difficulty{};
};

struct Answered {
    Verdict verdict;
};

struct ArgumentEnded {
    enum class How : std::uint8_t { let_go, arrested, bolted };

    How how{};
    Difficulty difficulty{};
};

struct RunBegan {
    Errand errand{};
};

struct Arrested {};

// A Visit has begun, to a floor or to the overworld.
struct Arrived {};

struct Finished {
    Debriefing debriefing;
};

// For the first time.
struct BuildingFinished {
    BuildingId building;
};

using Event = std::variant<Sign, Footstep, Took, Said, Reacted, ArgumentBegan, Answered,
                           ArgumentEnded, RunBegan, Arrested, Arrived, Finished, BuildingFinished>;
using Events = std::vector<Event>;

} // namespace gloam::campus
