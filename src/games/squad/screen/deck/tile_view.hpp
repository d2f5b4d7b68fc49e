#pragma once

#include "games/squad/screen/deck/stirs.hpp"

namespace gloam::squad {

inline constexpr float tile_on_screen = 42;

// One frame of a deck, in either view.
struct DeckShot {
    Stage& stage;
    const Rules& rules;
    const View& view;
    const Wardrobe& wardrobe;
    const Stirs& stirs;
    Lens lens;
    std::size_t who = 0; // the hero who acts, whose deck it is
    float time = 0;
    Rect area = deck_area; // that is filled

    std::size_t deck = view.company.heroes[who].deck;
    const Chart& chart = view.charts[deck];
};

// Drawn tiles, under the light that the squad sees them by.
void draw_tiles(const DeckShot& shot);

// Digits, letters and meters over the bodies in that view.
void draw_tags(const DeckShot& shot);

} // namespace gloam::squad
