#pragma once

// The people at a shared screen, as they are shown.

#include "ui/game_screens.hpp"
#include "ui/party_desk.hpp"

namespace gloam {

// A card for each seat, side by side: who has it, on what and how she looks, or how to take it.
void draw_party_cards(Stage& stage, const PartyDesk& desk, Showcase& showcase, const Rect& area);

// The same seats in little, two by two.
void draw_party_tiles(Stage& stage, const PartyDesk& desk, Showcase& showcase, const Rect& area);

// One line that tells a newcomer what to press, if there is room for her.
void draw_invitation(Stage& stage, const PartyDesk& desk, Vec2 centre);

// "Player 2", "Players 2 and 3".
std::string players_in_words(std::span<const std::size_t> people);

} // namespace gloam
