#include "games/curse/bot/bot.hpp"

namespace gloam::curse {

Bot::Bot(const Setup& /*setup*/, const std::string& /*skill*/, Random random) : random_(random) {}

Input Bot::think(const View& view) {
    if (!view.self.body.is_moving()) way_ = random_.direction();
    return {.move = way_, .facing = angle_of(way_), .aim = 7, .spectate = true};
}

} // namespace gloam::curse
