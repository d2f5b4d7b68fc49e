#include "games/curse/bot/route.hpp"

namespace gloam::curse::bot {
namespace {

constexpr float looks_ahead = 4;
constexpr float on_the_point = 0.4F;

} // namespace

Route::Route(const Land& land) {
    for (std::size_t id = 0; id < land.gates.size(); ++id) doors_[id] = land.gates[id].is_door;
}

std::optional<Vec2> Route::next_point(Vec2 goal, const Situation& now) {
    if (now.is_near(goal, 2 * looks_ahead) && can_walk(now.here(), goal, now)) {
        discard();
        return goal;
    }
    // The further off a goal is, the further it may move before the way to it changes.
    const float drift = std::max(1.0F, glm::distance(now.here(), goal) / 4);
    if (points_.empty() || !within(goal, planned_for_, drift) ||
        !now.is_near(points_.back(), 2 * looks_ahead)) {
        plan(goal, now);
    }
    while (points_.size() > 1) {
        const Vec2 after = points_[points_.size() - 2];
        const bool can_skip = now.is_near(after, looks_ahead) && can_walk(now.here(), after, now);
        if (!can_skip && !now.is_near(points_.back(), on_the_point)) break;
        points_.pop_back();
    }
    if (points_.empty() || now.is_near(points_.back(), on_the_point)) return std::nullopt;
    return points_.back();
}

void Route::plan(Vec2 goal, const Situation& now) {
    const Walkways& walkways = now.land.walkways;
    const auto anywhere = [](Vec2) { return true; };
    const auto place_by = [&](Vec2 point, const auto& suits) {
        const auto place = walkways.nearest(point, 1, suits);
        return place ? place : walkways.nearest(point, now.rules.sight.reach, anywhere);
    };
    const auto from =
        place_by(now.here(), [&](Vec2 place) { return can_walk(now.here(), place, now); });
    const auto to = place_by(goal, [&](Vec2 place) {
        return now.land.obstacles.is_clear(goal, place, now.footing.terrain.open);
    });
    planned_for_ = goal;
    points_.clear();
    if (!from || !to) return;
    for (const Vec2 turn : walkways.route(*from, *to)) {
        while (!points_.empty() && !within(points_.back(), turn, 1)) {
            points_.push_back(points_.back() + glm::normalize(turn - points_.back()));
        }
        points_.push_back(turn);
    }
    std::ranges::reverse(points_);
}

bool Route::can_walk(Vec2 from, Vec2 to, const Situation& now) const {
    return now.land.obstacles.has_room(from, to, now.rules.body.radius,
                                       now.footing.terrain.open | doors_);
}

} // namespace gloam::curse::bot
