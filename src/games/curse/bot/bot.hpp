#pragma once

#include "core/random.hpp"
#include "games/curse/view/view.hpp"

namespace gloam::curse {

class Bot {
public:
    Bot(const Setup& setup, const std::string& skill, Random random);

    Input think(const View& view);

private:
    Random random_;
    Vec2 way_{};
};

} // namespace gloam::curse
