#pragma once

#include "games/squad/screen/deck/tile_view.hpp"

namespace gloam::squad {

// A deck's whole width, and 65 rows of it.
inline constexpr Vec2 glyph_on_screen{deck_area.max.x / 180, deck_area.max.y / 65};

void draw_glyphs(const DeckShot& shot);

// The whole of a deck, small, with the acting hero's row across its middle.
class Minimap {
public:
    void draw(const DeckShot& shot, const Rect& area);

private:
    std::optional<Texture> texture_;
    std::pair<int, std::size_t> drawn_{-1, 0}; // the turn and the hero
    float drawn_at_ = -1;
    Cell top_{};
};

} // namespace gloam::squad
