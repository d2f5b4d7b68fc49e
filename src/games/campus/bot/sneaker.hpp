#pragma once

#include "games/campus/bot/plan.hpp"
#include "games/campus/bot/skill.hpp"
#include "games/campus/view/input.hpp"

namespace gloam::campus::bot {

// Gets her across one floor, or the overworld. It keeps to a Plan for as long as the officers keep
// to its forecast, and with none it walks straight on.
class Sneaker {
public:
    Sneaker(const Setup& setup, const Skill& skill) : setup_(&setup), skill_(skill) {}

    // Call in every tick in which she is Walking.
    Input think(const View& view);

private:
    void decide(const View& view);
    Input follow(const View& view, const Plan& plan, const Terrain& terrain);
    [[nodiscard]] Input walk_straight(const View& view, const Terrain& terrain) const;
    void open_the_way(const View& view, Vec2 toward, Input& input) const;

    const Setup* setup_;
    Skill skill_;
    std::optional<Terrain> terrain_; // none when it is time to decide afresh
    std::optional<Plan> plan_;
    Grid<int> walks_; // to her aim
    Ticks decided_{};
    Ticks last_thought_{};
    std::vector<Cell> shunned_; // items that she couldn't get to unseen
};

} // namespace gloam::campus::bot
