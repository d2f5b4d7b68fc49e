#include "games/hover/bot/bot.hpp"

namespace gloam::hover {

Input Bot::think(const View& /*view*/) {
    if (random_.chance(0.03F))
        input_ = {.push = {1, 0}, .turn = random_.spread(0.6F), .flame = random_.chance(0.2F)};
    Input input = input_;
    input.rocket = random_.chance(0.01F);
    input.spikes = random_.chance(0.005F);
    if (random_.chance(0.005F)) input.dash = static_cast<Way>(random_.below(4));
    return input;
}

} // namespace gloam::hover
