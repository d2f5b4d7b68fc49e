#pragma once

#include "core/each.hpp"
#include "core/geometry.hpp"
#include "core/time.hpp"
#include "games/campus/view/names.hpp"

#include <string>
#include <vector>

namespace gloam::campus {

struct StudentRules {
    float speed = 0;
    float charisma = 0;
    bool thin = false;
    bool picks_locks = false;

    static void fields(auto& self, auto& field) {
        field("speed", self.speed, Range{2, 8}, "tiles a second, upright");
        field("charisma", self.charisma, Range{0, 50}, "points on the chance of being believed");
        field("thin", self.thin, Range{}, "whether she fits the narrow hiding places");
        field("picks_locks", self.picks_locks, Range{}, "whether she has and uses lockpicks");
    }
};

struct SneakingRules {
    float crouched_pace = 0;
    float reach = 0;
    Seconds grace{};

    static void fields(auto& self, auto& field) {
        field("crouched_pace", self.crouched_pace, Range{0.25, 1}, "the part of her speed kept");
        field("reach", self.reach, Range{0.6, 1.2}, "tiles from which she works a thing");
        field("grace", self.grace, Range{1, 20}, "seconds unnoticed after she is let go");
    }
};

struct ItemRules {
    int most = 0;
    int most_coins = 0;
    int first_coins = 0;
    int lockpick_uses = 0;
    Seconds burst{};
    float burst_pace = 0;

    static void fields(auto& self, auto& field) {
        field("most", self.most, Range{1, 9}, "of each type that she can carry");
        field("most_coins", self.most_coins, Range{1, 99}, "coins that she can carry");
        field("first_coins", self.first_coins, Range{0, 99}, "coins that she starts with");
        field("lockpick_uses", self.lockpick_uses, Range{1, 99}, "doors that one lockpick opens");
        field("burst", self.burst, Range{1, 30}, "seconds for which an energy drink works");
        field("burst_pace", self.burst_pace, Range{1, 2},
              "her speed on foot meanwhile, as a ratio");
    }
};

struct OfficerRules {
    float patrol_speed = 0;
    Degrees turning{};
    Degrees vision{};
    float sight = 0;
    float dark_sight = 0;
    float hearing = 0;
    Seconds listening{};
    Seconds startle{};
    float chase_speed = 0;
    float tired_speed = 0;
    Seconds tiring{};
    Seconds persistence{};
    Seconds looking{};
    Seconds eating{};

    static void fields(auto& self, auto& field) {
        field("patrol_speed", self.patrol_speed, Range{0.5, 5}, "tiles a second");
        field("turning", self.turning, Range{45, 720}, "degrees a second");
        field("vision", self.vision, Range{10, 170}, "the width of his field, in degrees");
        field("sight", self.sight, Range{1, 16}, "its length, in tiles");
        field("dark_sight", self.dark_sight, Range{1, 16}, "its length in the dark");
        field("hearing", self.hearing, Range{0, 8}, "tiles within which he turns to footsteps");
        field("listening", self.listening, Range{0.5, 10}, "seconds for which he faces them");
        field("startle", self.startle, Range{0, 3}, "seconds from seeing her to running");
        field("chase_speed", self.chase_speed, Range{1, 10}, "tiles a second, at first");
        field("tired_speed", self.tired_speed, Range{1, 10}, "tiles a second, once tired");
        field("tiring", self.tiring, Range{0.5, 60}, "seconds from the one to the other");
        field("persistence", self.persistence, Range{0, 10}, "seconds that he runs on unseeing");
        field("looking", self.looking, Range{0, 10}, "seconds that he then looks about");
        field("eating", self.eating, Range{0.5, 30}, "seconds that a donut takes him");
    }
};

struct ArgumentRules {
    std::string dialogue;
    int composure = 0;
    Each<Difficulty, int> suspicion{.range = {1, 99}};
    std::vector<float> belief;
    float honesty = 0;
    float honesty_step = 0;
    int disbelief = 0;
    int silence = 0;
    int first_aid = 0;

    static void fields(auto& self, auto& field) {
        field("dialogue", self.dialogue, Range{}, "a file of other questions, beside this one");
        field("composure", self.composure, Range{1, 99}, "hers, as each argument starts");
        field("suspicion", self.suspicion, Range{}, "his, by his difficulty");
        field("belief", self.belief, Range{0, 100}, "percent, for ridiculousness 1 to 5");
        field("honesty", self.honesty, Range{0, 50}, "the most points that it adds or takes");
        field("honesty_step", self.honesty_step, Range{0, 1},
              "the part of that which a whole truth or lie moves it");
        field("disbelief", self.disbelief, Range{0, 20}, "composure lost beyond incrimination");
        field("silence", self.silence, Range{1, 20}, "composure that staying silent costs");
        field("first_aid", self.first_aid, Range{1, 99}, "composure that a kit restores");
    }
};

// Within these, a jump clears every obstacle and ends before the next.
inline constexpr float slowest_course = 7; // tiles a second
inline constexpr float least_gap = 0.75F;  // seconds

// One kind of run through the tunnels.
struct CourseRules {
    Seconds length{};
    Vec2 pace{};
    Vec2 gap{};
    Seconds quickening{};
    std::vector<Hazard> hazards;
    Tunnel tunnel = Tunnel::service;

    static void fields(auto& self, auto& field) {
        field("length", self.length, Range{0, 600}, "seconds to last; 0 for no end");
        field("pace", self.pace, Range{slowest_course, 18}, "tiles a second, at first and at last");
        field("gap", self.gap, Range{least_gap, 5},
              "the least seconds between obstacles, likewise");
        field("quickening", self.quickening, Range{1, 600}, "seconds from first to last");
        field("hazards", self.hazards, Range{}, "among crate, puddle, pipe and duct");
        field("tunnel", self.tunnel, Range{}, "what it looks like");
    }
};

struct RunnerRules {
    Vec2 lead{};
    float escape_cost = 0;
    float most_lead = 0;
    float stumble = 0;
    float pickup = 0;
    float burst_pace = 0;
    CourseRules escape;
    CourseRules endless;

    static void fields(auto& self, auto& field) {
        field("lead", self.lead, Range{1, 12}, "in tiles, with no composure and with all");
        field("escape_cost", self.escape_cost, Range{0, 12},
              "tiles less for each earlier escape in this building");
        field("most_lead", self.most_lead, Range{1, 12}, "tiles beyond which it never grows");
        field("stumble", self.stumble, Range{0, 12}, "tiles of it that a stumble costs");
        field("pickup", self.pickup, Range{0, 12}, "tiles of it that a pickup gives");
        field("burst_pace", self.burst_pace, Range{1, 1.2}, "her speed on a drink, as a ratio");
        field("escape", self.escape);
        field("endless", self.endless);
    }
};

struct CourtRules {
    int fine = 0;
    bool strict = false;

    static void fields(auto& self, auto& field) {
        field("fine", self.fine, Range{1, 9}, "in coins");
        field("strict", self.strict, Range{}, "whether jail ends the campaign");
    }
};

struct Rules {
    Each<Student, StudentRules> students;
    SneakingRules sneaking;
    ItemRules items;
    OfficerRules officers;
    ArgumentRules argument;
    RunnerRules runner;
    CourtRules court;

    static void fields(auto& self, auto& field) {
        field("students", self.students);
        field("sneaking", self.sneaking);
        field("items", self.items);
        field("officers", self.officers);
        field("argument", self.argument);
        field("runner", self.runner);
        field("court", self.court);
    }
};

// The shipped rules, changed by a rules file where `name_or_file` gives one.
Rules load_rules(const std::string& name_or_file = {});

// Each refuses values that are in range but can't be played together.
void check_rules(const Rules& rules, std::string_view source);
void check_course(const CourseRules& course, std::string_view source, std::string_view name);

// A rules file that sets every value, each with its meaning and range.
std::string rules_as_toml(const Rules& rules);

} // namespace gloam::campus
