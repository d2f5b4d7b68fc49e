#pragma once

#include "games/squad/screen/deck/cast.hpp"
#include "games/squad/view/view.hpp"
#include "match/solo.hpp"
#include "ui/game_screens.hpp"

namespace gloam::squad {

GameScreens screens();

std::unique_ptr<MatchScreen> make_match_screen(Stage& stage, std::unique_ptr<AnySession> session);
std::unique_ptr<Showcase> make_showcase();

// How the campaign ended, and all that was done in it.
struct Reckoning {
    const Rules& rules;
    const View& view;
    const Wardrobe& wardrobe;
    const Solo* solo = nullptr;
};
void draw_reckoning(Stage& stage, const Reckoning& end, const Rect& area, Seconds time);

} // namespace gloam::squad
