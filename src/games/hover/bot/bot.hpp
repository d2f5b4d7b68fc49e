#pragma once

#include "core/random.hpp"
#include "games/hover/view/view.hpp"

namespace gloam::hover {

class Bot {
public:
    Bot(const Setup& /*setup*/, const std::string& /*skill*/, Random random) : random_(random) {}

    Input think(const View& view);

private:
    Random random_;
    Input input_;
};

} // namespace gloam::hover
