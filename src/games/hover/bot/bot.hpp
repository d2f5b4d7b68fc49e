#pragma once

#include "games/hover/bot/course.hpp"
#include "games/hover/bot/plan.hpp"
#include "games/hover/bot/senses.hpp"

namespace gloam::hover {

// Drives a seat from its Views. It makes a plan every few seconds, picks a course ten times a
// second, and works the controls in every tick.
class Bot {
public:
    // A skill that data/hover/bots.toml lacks is a UsageError.
    Bot(const Setup& setup, const std::string& skill, Random random);

    Input think(const View& view);

private:
    void decide(const bot::Situation& now);
    [[nodiscard]] bot::Nerve nerve(const bot::Situation& now) const;
    bool is_stuck(const bot::Situation& now);
    [[nodiscard]] float where_to_look(const bot::Situation& now) const;
    void attack(Input& input, const bot::Situation& now);

    Random random_;
    bot::Senses senses_;
    bot::Tastes tastes_;
    bot::Plan plan_;
    Vec2 course_{};
    Ticks next_decision_{};

    // These are drawn afresh about once a second.
    Ticks next_mood_{};
    bool has_flair_ = false;
    float aim_error_ = 0;

    Spell trail_;
    Vec2 last_place_{};
    Ticks there_since_{};
};

} // namespace gloam::hover
