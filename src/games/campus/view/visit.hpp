#pragma once

#include "games/campus/view/floor.hpp"
#include "games/campus/view/officer.hpp"

namespace gloam::campus {

inline constexpr std::size_t most_things = 256; // of each kind on a floor
using Things = std::bitset<most_things>;

// The student, on foot.
struct Walker {
    Vec2 at{};
    float facing = pi / 2;
    bool is_moving = false;
    bool is_crouched = false;
    std::optional<std::size_t> hidden_in{}; // a prop; `at` is where she will come out
    float stride = 0;                       // tiles since her last footstep
    Ticks grace{};                          // left, in which no officer minds her
    Ticks burst{};                          // left, of an energy drink

    static void fields(auto& self, auto& field) {
        field("at", self.at, Range{0, 1024});
        field("facing", self.facing, Range{-7, 7});
        field("is_moving", self.is_moving);
        field("is_crouched", self.is_crouched);
        field("hidden_in", self.hidden_in);
        field("stride", self.stride, Range{0, 10});
        field("grace", self.grace, Range{0, 1e6});
        field("burst", self.burst, Range{0, 1e6});
    }
};

struct Lighting {
    bool is_dark = false;
    Ticks timer{}; // until the lights come back by themselves

    static void fields(auto& self, auto& field) {
        field("is_dark", self.is_dark);
        field("timer", self.timer, Range{0, 1e6});
    }
};

// A floor, or the overworld, as it stands while she is on it. Indices are the Floor's.
struct Visit {
    FloorId floor;
    Walker her{};
    std::vector<Officer> officers{};
    OpenGates opened{};   // doors that she has left open
    OpenGates unlocked{}; // doors that open at a touch
    OpenGates ajar{}; // doors that are out of the way now, if only for an officer who is passing
    std::vector<Lighting> lights{}; // by room
    std::vector<Vec2> donuts{};     // that she has put down
    Things taken{};                 // pickups
    Things told{};                  // cues

    static void fields(auto& self, auto& field) {
        field("floor", self.floor);
        field("her", self.her);
        field("officers", self.officers);
        field("opened", self.opened);
        field("unlocked", self.unlocked);
        field("ajar", self.ajar);
        field("lights", self.lights);
        field("donuts", self.donuts, Range{0, 1024});
        field("taken", self.taken);
        field("told", self.told);
    }
};

// The floor as she finds it.
Visit arrival_at(const Floor& floor, FloorId id);

void flip(const LightSwitch& one, Visit& visit);

bool is_dark_at(const Floor& floor, const Visit& visit, Vec2 point);
bool is_chased(const Visit& visit);
bool knows_code(const Floor& floor, const Visit& visit, std::string_view code);
std::size_t clues_left(const Floor& floor, const Visit& visit);

} // namespace gloam::campus
