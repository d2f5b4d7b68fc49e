#pragma once

#include "games/curse/tutorial/scene.hpp"
#include "games/curse/tutorial/script.hpp"
#include "games/curse/tutorial/steering.hpp"

#include <memory>

namespace gloam::curse::tutorial {

struct Verdict {
    enum class Kind {
        going_on,
        stride,  // a part of it is done
        stumble, // she gets a hint, and goes on
        failed,  // she gets a hint, and starts again
        passed
    };

    Kind kind = Kind::going_on;
    Slip slip{};

    static Verdict stride() { return {Kind::stride}; }
    static Verdict stumble(Slip slip) { return {Kind::stumble, slip}; }
    static Verdict failed(Slip slip) { return {Kind::failed, slip}; }
    static Verdict passed() { return {Kind::passed}; }
};

// What an exercise wants of her just now.
struct Brief {
    Task task{};
    float progress = 0;
    std::optional<Lesson::Marker> marker{};
    std::optional<Lesson::Cue> cue{};
};

// One attempt at a Drill. It is made in a Scene that has just been reset, with the teacher at the
// point called DRILL.post, and arranges the rest itself.
class Exercise {
public:
    virtual ~Exercise() = default;

    // The teacher's Input for the coming tick. It is still asked for while the pupil is praised.
    [[nodiscard]] virtual Input steer(const Scene& scene) const = 0;

    // Looks at the tick just played, and moves the exercise on.
    virtual Verdict judge(Scene& scene) = 0;

    [[nodiscard]] virtual Brief brief(const Scene& scene) const = 0;
};

inline Lesson::Marker marker_on(const Witch& witch) {
    constexpr float height = 2.2F;
    return {witch.body.at, 1, height};
}

// How much of the way from one place to another a witch has come.
inline float part_of_the_way(const Witch& witch, Vec2 from, Vec2 to) {
    return saturate(1 - glm::distance(witch.body.at, to) / glm::distance(from, to));
}

// senses.cpp
std::unique_ptr<Exercise> set_find(Scene& scene);
std::unique_ptr<Exercise> set_follow(Scene& scene);

// stealth.cpp
std::unique_ptr<Exercise> set_creep(Scene& scene);
std::unique_ptr<Exercise> set_hide(Scene& scene);
std::unique_ptr<Exercise> set_lure(Scene& scene);

// blows.cpp
std::unique_ptr<Exercise> set_backstab(Scene& scene);
std::unique_ptr<Exercise> set_deflect(Scene& scene);
std::unique_ptr<Exercise> set_hunt(Scene& scene);

} // namespace gloam::curse::tutorial
