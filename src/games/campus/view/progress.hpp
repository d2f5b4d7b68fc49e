#pragma once

#include "games/campus/view/bag.hpp"
#include "games/campus/view/visit.hpp"

namespace gloam::campus {

// How a level went. On a course, `sightings` counts stumbles.
struct Score {
    Ticks time{};
    int sightings = 0;

    static void fields(auto& self, auto& field) {
        field("time", self.time, Range{0, 1e9});
        field("sightings", self.sightings, Range{0, 1e9});
    }
};

// The level that she is in the middle of.
struct Attempt {
    LevelId level;
    Score score{};
    Bag bag{}; // as she began it: what she has again if she walks out

    static void fields(auto& self, auto& field) {
        field("level", self.level);
        field("score", self.score);
        field("bag", self.bag);
    }
};

// How things stood as she went into a building: what she goes back to from jail.
struct Threshold {
    LevelId level;
    std::size_t cleared = 0;
    Bag bag{};

    static void fields(auto& self, auto& field) {
        field("level", self.level);
        field("cleared", self.cleared);
        field("bag", self.bag);
    }
};

// What the ending adds up.
struct Deeds {
    int sightings = 0;
    int arguments = 0;
    int arguments_won = 0;
    int escapes = 0;
    int arrests = 0;
    int donuts = 0;

    static void fields(auto& self, auto& field) {
        field("sightings", self.sightings, Range{0, 1e9});
        field("arguments", self.arguments, Range{0, 1e9});
        field("arguments_won", self.arguments_won, Range{0, 1e9});
        field("escapes", self.escapes, Range{0, 1e9});
        field("arrests", self.arrests, Range{0, 1e9});
        field("donuts", self.donuts, Range{0, 1e9});
    }
};

struct Progress {
    Student student = Student::sprocket;
    Bag bag{};
    float honesty = 0;                         // from -1 to 1
    std::size_t cleared = 0;                   // levels, from the first; the next is open too
    std::vector<std::optional<Score>> bests{}; // by level; each part is the best of its own
    std::vector<int> escapes{};                // by building
    int furthest = 0;                          // in the endless tunnel, in metres
    Things overheard{};                        // the overworld's cues
    std::optional<Attempt> attempt{};
    std::optional<Threshold> threshold{};
    Deeds deeds{};

    [[nodiscard]] bool is_open(LevelId level) const { return level <= cleared; }

    static void fields(auto& self, auto& field) {
        field("student", self.student);
        field("bag", self.bag);
        field("honesty", self.honesty, Range{-1, 1});
        field("cleared", self.cleared);
        field("bests", self.bests);
        field("escapes", self.escapes, Range{0, 1e6});
        field("furthest", self.furthest, Range{0, 1e9});
        field("overheard", self.overheard);
        field("attempt", self.attempt);
        field("threshold", self.threshold);
        field("deeds", self.deeds);
    }
};

} // namespace gloam::campus
