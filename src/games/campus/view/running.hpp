#pragma once

// The runner. Distances are in tiles, which it calls metres; heights are above its floor.

#include "games/campus/view/input.hpp"
#include "games/campus/view/rules.hpp"

namespace gloam::campus {

// These shapes are the art's, and are no rules to change: they keep every course passable.
namespace stature {
inline constexpr float half_width = 0.25F;
inline constexpr float upright = 1.6F;
inline constexpr float sliding = 0.7F;
inline constexpr float leap = 1.9F;         // the height of her feet at the top of a jump
inline constexpr Seconds in_the_air{0.66F}; // unless she dives
inline constexpr Seconds slide{0.5F};       // or for as long as it is held
inline constexpr Seconds stumble{0.5F};
inline constexpr Seconds on_her_marks{1.5F}; // before the clock starts
inline constexpr float horizon = 32;         // how far ahead the course is laid
} // namespace stature

// From its near edge, with y as height. What hangs overhead reaches up to the roof.
constexpr Rect box_of(Hazard hazard) {
    constexpr float roof = 6;
    switch (hazard) {
    case Hazard::crate: return {{0, 0}, {0.9F, 0.9F}};
    case Hazard::puddle: return {{0, 0}, {2.2F, 0.1F}};
    case Hazard::pipe: return {{0, 1}, {0.8F, roof}};
    case Hazard::duct: return {{0, 1}, {3, roof}};
    }
    return {};
}

constexpr bool is_overhead(Hazard hazard) { return box_of(hazard).min.y > 0; }

struct Hurdle {
    Hazard hazard = Hazard::crate;
    float x = 0;
    bool is_struck = false;

    [[nodiscard]] Rect box() const { return box_of(hazard).moved({x, 0}); }

    static void fields(auto& self, auto& field) {
        field("hazard", self.hazard);
        field("x", self.x, Range{0, 1e7});
        field("is_struck", self.is_struck);
    }
};

struct Runner {
    float x = 0;
    float height = 0;
    float rise = 0; // tiles a second
    Ticks slide{};  // each of these is the time that is left of it
    Ticks stumble{};
    Ticks burst{};
    Ticks early_jump{}; // one that was asked for just before she landed

    [[nodiscard]] bool is_sliding() const { return slide > no_ticks && height == 0; }
    [[nodiscard]] Rect box() const;

    static void fields(auto& self, auto& field) {
        field("x", self.x, Range{0, 1e7});
        field("height", self.height, Range{0, 10});
        field("rise", self.rise, Range{-100, 100});
        field("slide", self.slide, Range{0, 1e6});
        field("stumble", self.stumble, Range{0, 1e6});
        field("burst", self.burst, Range{0, 1e6});
        field("early_jump", self.early_jump, Range{0, 1e6});
    }
};

enum class Errand : std::uint8_t { escape, level, endless };

constexpr auto names_of(Errand /*unused*/) {
    return std::to_array<std::string_view>({"escape", "level", "endless"});
}

struct Running {
    static constexpr std::string_view name = "running";

    Errand errand = Errand::escape;
    CourseRules course{};
    Persona chaser = Persona::pruitt;
    Runner her{};
    float lead = 0; // he is this far behind her
    Ticks marks{};  // left before the clock starts; she runs already, with nothing in her way
    Ticks time{};
    std::vector<Hurdle> hurdles{}; // in order, from a little behind him to the horizon
    std::vector<Vec2> pickups{};   // likewise: coffees
    float laid_to = 0;             // where the next hurdle may begin

    [[nodiscard]] bool is_endless() const { return course.length == Seconds(); }

    // Each is as it is `later` seconds from now.
    [[nodiscard]] float pace(float later = 0) const;
    [[nodiscard]] float gap(float later = 0) const;

    static void fields(auto& self, auto& field) {
        field("errand", self.errand);
        field("course", self.course);
        field("chaser", self.chaser);
        field("her", self.her);
        field("lead", self.lead, Range{0, 100});
        field("marks", self.marks, Range{0, 1e6});
        field("time", self.time, Range{0, 1e9});
        field("hurdles", self.hurdles);
        field("pickups", self.pickups, Range{0, 1e7});
        field("laid_to", self.laid_to, Range{0, 1e7});
    }
};

// Her own tiles a second.
float speed_of(const Running& run, const RunnerRules& rules);

// One tick of her running, jumping and sliding.
void stride(Runner& her, const Input& input, float speed);

} // namespace gloam::campus
