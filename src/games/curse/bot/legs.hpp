#pragma once

#include "games/curse/bot/plan.hpp"
#include "games/curse/bot/route.hpp"

namespace gloam::curse::bot {

// Takes her where she means to go: along a route, through doors, and round cages and blazes.
class Legs {
public:
    explicit Legs(const Land& land) : route_(land) {}

    void walk(const Intent& intent, const Situation& now, Input& input);

    // Whether she has just found that she can't get there.
    [[nodiscard]] bool are_balked() const { return balked_; }

private:
    Vec2 course_to(Vec2 goal, const Situation& now);
    void watch_progress(const Situation& now);
    [[nodiscard]] bool wants_door_worked(const Intent& intent, const Situation& now) const;

    Route route_;
    std::optional<Vec2> making_for_;
    Ticks next_bearings_{};
    Vec2 move_{};
    Ticks next_door_{};
    Vec2 last_progress_{};
    Ticks struggling_{};
    Ticks last_tried_{};
    bool balked_ = false;
};

} // namespace gloam::curse::bot
