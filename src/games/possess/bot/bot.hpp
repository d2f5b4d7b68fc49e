#pragma once

#include "core/random.hpp"
#include "games/possess/bot/situation.hpp"

namespace gloam::possess {

// Plays from Views alone, and decides afresh about twelve times a second.
class Bot {
public:
    // The Setup must outlive it.
    Bot(const Setup& setup, const std::string& skill, Random random);

    Input think(const View& view);

private:
    void shift_attention(const View& view);
    Input decide(const bot::Situation& now);
    Input walk_on(const bot::Situation& now);

    const Setup* setup_;
    bot::Skill skill_;
    Random random_;
    bot::Attention attention_;
    Input input_;
    Tag body_ = witch_tag;
    Ticks next_lapse_{};
    Ticks next_decision_{};
    Vec2 lingering_at_{};
    Ticks lingering_since_{};
};

} // namespace gloam::possess
