#pragma once

#include "core/random.hpp"
#include "games/campus/bot/sneaker.hpp"
#include "games/campus/view/input.hpp"

namespace gloam::campus {

// Plays the campaign from Views alone. It lingers on each page, so that a watcher can read it.
class Bot {
public:
    // The Setup must outlive it.
    Bot(const Setup& setup, const std::string& skill, Random random);

    Input think(const View& view);

private:
    int choose(const View& view);
    Input run(const View& view, const Running& run);

    const Setup* setup_;
    bot::Skill skill_;
    Random random_;
    bot::Sneaker sneaker_;
    float hurdle_at_ = -1; // the one that it last made up its mind about
    bool minds_hurdle_ = true;
};

} // namespace gloam::campus
