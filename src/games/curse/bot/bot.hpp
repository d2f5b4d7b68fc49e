#pragma once

#include "games/curse/bot/eyes.hpp"
#include "games/curse/bot/hands.hpp"
#include "games/curse/bot/legs.hpp"

namespace gloam::curse {

// Plays one seat as a person does: from its View, through its Input, and a moment late.
class Bot {
public:
    // The Setup must outlive the bot. An unknown skill is a UsageError.
    Bot(const Setup& setup, const std::string& skill, Random random);

    // To be called once a tick.
    Input think(const View& view);

private:
    void reconsider(const bot::Situation& now);
    bot::Intent next_step(const bot::Situation& now);
    Input spectate(const Self& ghost);

    const Setup* setup_;
    bot::Skill skill_;
    Random random_;

    bot::Senses senses_;
    bot::Strangers strangers_;
    bot::Recall recall_;

    bot::Plan plan_;
    Ticks last_thought_{};
    Ticks next_thought_{};

    bot::Legs legs_;
    bot::Eyes eyes_;
    bot::Hands hands_;
    Ticks dead_for_{};
};

} // namespace gloam::curse
