#pragma once

#include "games/possess/screen/troupe.hpp"

namespace gloam::possess {

// A Figure, with all that its animation has to remember.
struct Actor {
    // A motion that plays once, over whatever else it does.
    struct Flourish {
        const Motion* motion = nullptr;
        float length = 1;
        float age = 0;
    };

    explicit Actor(const Figure& figure);

    void follow(const Figure& figure);
    void pass_time(Seconds elapsed);
    void begin(std::string_view motion, Seconds length);

    [[nodiscard]] Vec2 place(float between) const { return glm::mix(before.at, now.at, between); }
    [[nodiscard]] Pose pose(float between) const;
    [[nodiscard]] Posed posed(float between) const;

    Figure now;
    Figure before; // a tick earlier
    bool present = true;
    std::optional<float> dead_for{};
    float clock = 0;        // it stops in a hit-stop
    float steps = 0;        // pairs of them
    float pace = 0;         // from 0 at rest to 1
    float slump = 0;        // likewise
    float guard = 0;        // how far its shield is up
    float reaching = 0;     // how far her soul has left it
    float shown_health = 1; // trails the part that it has, to show a blow's size
    Vec2 trail{};           // where it was a moment ago
    Flourish flourish{};
};

// How a body of that kind and stage stands about, at that time.
Pose standing_pose(Kind kind, Decay decay, float time);

} // namespace gloam::possess
