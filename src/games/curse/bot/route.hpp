#pragma once

#include "games/curse/bot/situation.hpp"

namespace gloam::curse::bot {

// The way to a goal, planned rarely and followed by cutting its corners.
class Route {
public:
    explicit Route(const Land& land);

    // The point to make for. There is none once she is as near to the goal as she can get.
    std::optional<Vec2> next_point(Vec2 goal, const Situation& now);
    void discard() { points_.clear(); }

private:
    void plan(Vec2 goal, const Situation& now);
    [[nodiscard]] bool can_walk(Vec2 from, Vec2 to, const Situation& now) const;

    OpenGates doors_;          // she can open these, so they are not in her way
    std::vector<Vec2> points_; // about a tile apart, with the next one last
    Vec2 planned_for_{};
};

} // namespace gloam::curse::bot
