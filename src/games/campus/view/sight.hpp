#pragma once

// What an officer sees. The rules, the autopilot and the drawn field all ask here.

#include "games/campus/view/visit.hpp"

namespace gloam::campus {

// How many tiles he sees in one direction. Beyond his dark sight, it ends where the dark begins.
struct Sightline {
    float upright = 0;
    float crouched = 0;
};

struct Sight {
    const OfficerRules& rules;
    const Floor& floor;
    const Visit& visit;

    // `way` is a unit vector.
    [[nodiscard]] Sightline along(Vec2 from, Vec2 way) const;

    // Whether he would see it if he faced it.
    [[nodiscard]] bool reaches(Vec2 from, Vec2 point, bool is_low) const;

    [[nodiscard]] bool sees(const Officer& officer, Vec2 point, bool is_low) const;
};

// A sentry has no field of vision, and stops whoever comes this near with no wall between.
inline constexpr float sentry_reach = 2.2F;

// Within this, an officer notices her even behind his back.
inline constexpr float brushing = 0.65F;

} // namespace gloam::campus
