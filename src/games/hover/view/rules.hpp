#pragma once

// Every number of the game, with its range and meaning. The values are in data/hover/rules/.

#include "core/fields.hpp"
#include "core/geometry.hpp"
#include "core/time.hpp"

#include <array>

namespace gloam::hover {

inline constexpr std::size_t fewest_seats = 2;
inline constexpr std::size_t most_seats = 8;
inline constexpr Range any_points{0, 10000};

struct RoundRules {
    int players = 0;
    Seconds length{};

    static void fields(auto& self, auto& field) {
        field("players", self.players, Range{fewest_seats, most_seats}, "people and bots in all");
        field("length", self.length, Range{60, 600}, "seconds");
    }
};

struct HitRules {
    int gain = 0;
    int gain_own_streak = 0;
    int gain_victims_streak = 0;
    int loss = 0;
    int loss_streak = 0;
    int first_blood = 0;
    Seconds immunity{};

    static void fields(auto& self, auto& field) {
        field("gain", self.gain, any_points, "points for a hit");
        field("gain_own_streak", self.gain_own_streak, any_points,
              "more for each step of the attacker's streak");
        field("gain_victims_streak", self.gain_victims_streak, any_points,
              "more for each step of the victim's");
        field("loss", self.loss, any_points, "points that the victim loses");
        field("loss_streak", self.loss_streak, any_points, "more for each step of its streak");
        field("first_blood", self.first_blood, any_points, "more for the round's first hit");
        field("immunity", self.immunity, Range{0.1, 10}, "seconds, unless the victim attacks");
    }
};

struct BoostRules {
    float speed = 0;
    Seconds lasts{};

    static void fields(auto& self, auto& field) {
        field("speed", self.speed, Range{1, 2}, "multiplies thrust and top speed");
        field("lasts", self.lasts, Range{0, 120}, "seconds");
    }
};

struct AwardRules {
    int gotta_go_fast = 0;
    int tactical = 0;
    int rocket_man = 0;
    int pyromaniac = 0;
    int porcupine = 0;
    int consolation = 0;
    int luddite = 0;
    int misanthropist = 0;

    static void fields(auto& self, auto& field) {
        field("gotta_go_fast", self.gotta_go_fast, any_points, "for the most speed boosts");
        field("tactical", self.tactical, any_points, "for the most hits in one streak");
        field("rocket_man", self.rocket_man, any_points, "for the most rocket hits");
        field("pyromaniac", self.pyromaniac, any_points, "for the most flame trail hits");
        field("porcupine", self.porcupine, any_points, "for the most spike hits");
        field("consolation", self.consolation, any_points, "for the most hits taken");
        field("luddite", self.luddite, any_points, "for the most hits on bots");
        field("misanthropist", self.misanthropist, any_points, "for the most hits on people");
    }
};

struct CooldownRules {
    Seconds first{};
    Seconds shortest{};
    float each_step = 0;

    // How long it is for a craft with that streak.
    [[nodiscard]] Seconds at(int streak) const {
        return std::max(first * std::pow(each_step, static_cast<float>(streak)),
                        std::min(shortest, first));
    }

    static void fields(auto& self, auto& field) {
        field("first", self.first, Range{0.2, 60}, "seconds, with no streak");
        field("shortest", self.shortest, Range{0.2, 60}, "seconds, however long the streak");
        field("each_step", self.each_step, Range{0.1, 1},
              "multiplies it for each step of a streak");
    }
};

struct RocketRules {
    float speed = 0;
    float radius = 0;
    float push = 0;
    CooldownRules cooldown;

    static void fields(auto& self, auto& field) {
        field("speed", self.speed, Range{10, 100}, "tiles a second");
        field("radius", self.radius, Range{0.05, 1}, "tiles");
        field("push", self.push, Range{0, 20}, "tiles a second that it gives to what it hits");
        field("cooldown", self.cooldown);
    }
};

struct SpikeRules {
    Seconds lasts{};
    Seconds slide{};
    float length = 0;
    float push = 0;
    CooldownRules cooldown;

    static void fields(auto& self, auto& field) {
        field("lasts", self.lasts, Range{0.1, 10}, "seconds before they start back in");
        field("slide", self.slide, Range{0.02, 1}, "seconds to slide out, or in");
        field("length", self.length, Range{0.1, 2}, "tiles beyond the hull");
        field("push", self.push, Range{0, 20}, "tiles a second that they give to what they hit");
        field("cooldown", self.cooldown);
    }
};

struct FlameRules {
    Seconds fuel{};
    float refill = 0;
    Seconds lasts{};
    Seconds every{};
    float radius = 0;

    static void fields(auto& self, auto& field) {
        field("fuel", self.fuel, Range{0.2, 10}, "seconds of trail in a full tank");
        field("refill", self.refill, Range{0, 5}, "seconds of fuel regained each second");
        field("lasts", self.lasts, Range{0.5, 10}, "seconds that each flame burns");
        field("every", self.every, Range{0.05, 1}, "seconds between flames");
        field("radius", self.radius, Range{0.1, 2}, "tiles");
    }
};

struct DashRules {
    Seconds lasts{};
    float speed = 0;
    CooldownRules cooldown;

    static void fields(auto& self, auto& field) {
        field("lasts", self.lasts, Range{0.05, 1}, "seconds");
        field("speed", self.speed, Range{5, 100}, "tiles a second");
        field("cooldown", self.cooldown);
    }
};

struct CraftRules {
    float radius = 0;
    float top_speed = 0;
    float thrust = 0;
    float reverse = 0;
    float strafe = 0;
    float grip = 0;
    Degrees turning;
    float agility = 0;
    float bounce = 0;
    float shove = 0;

    static void fields(auto& self, auto& field) {
        field("radius", self.radius, Range{0.3, 0.58}, "tiles");
        field("top_speed", self.top_speed, Range{2, 50}, "tiles a second");
        field("thrust", self.thrust, Range{2, 100}, "tiles a second gained each second, from rest");
        field("reverse", self.reverse, Range{0, 1}, "the part of that thrust that works backward");
        field("strafe", self.strafe, Range{0, 1}, "the part that works sideways");
        field("grip", self.grip, Range{0, 20}, "how fast a drift turns to where the nose points");
        field("turning", self.turning, Range{45, 720}, "degrees a second");
        field("agility", self.agility, Range{1, 60}, "how fast a turn begins and ends");
        field("bounce", self.bounce, Range{0, 1}, "the part of its speed that a wall gives back");
        field("shove", self.shove, Range{1, 20}, "tiles a second, at least, at which two part");
    }
};

struct LeanRules {
    float centre_of_gravity = 0;
    Degrees tips_at;
    Seconds righting{};
    float flipped_thrust = 0;

    static void fields(auto& self, auto& field) {
        field("centre_of_gravity", self.centre_of_gravity, Range{0, 1},
              "its height in the hull; a higher one leans further and flips sooner");
        field("tips_at", self.tips_at, Range{20, 90}, "degrees of lean past which it flips");
        field("righting", self.righting, Range{0.2, 3}, "seconds that a flip takes");
        field("flipped_thrust", self.flipped_thrust, Range{0, 1}, "the part left in a flip");
    }
};

struct SurfaceRules {
    float grip = 1;
    float speed = 1;

    static void fields(auto& self, auto& field) {
        field("grip", self.grip, Range{0, 3}, "multiplies a craft's grip");
        field("speed", self.speed, Range{0.2, 2}, "multiplies its thrust and top speed");
    }
};

using Surface = Id<SurfaceRules>;

struct Rules {
    RoundRules round;
    HitRules hits;
    BoostRules boost;
    AwardRules awards;
    RocketRules rocket;
    SpikeRules spikes;
    FlameRules flame;
    DashRules dash;
    CraftRules craft;
    LeanRules lean;
    Named<SurfaceRules> surfaces;

    static void fields(auto& self, auto& field) {
        field("round", self.round);
        field("hits", self.hits);
        field("boost", self.boost);
        field("awards", self.awards);
        field("rocket", self.rocket);
        field("spikes", self.spikes);
        field("flame", self.flame);
        field("dash", self.dash);
        field("craft", self.craft);
        field("lean", self.lean);
        field("surfaces", self.surfaces);
    }
};

// The shipped rules, changed by a rules file where `name_or_file` gives one.
Rules load_rules(const std::string& name_or_file = {});

// The shipped rules, changed by the text of one.
Rules rules_from(std::string_view toml, std::string_view source);

// A rules file that sets every value, each with its meaning and range.
std::string rules_as_toml(const Rules& rules);

} // namespace gloam::hover
