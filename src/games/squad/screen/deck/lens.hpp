#pragma once

#include "stage/canvas.hpp"
#include "world/board.hpp"

namespace gloam::squad {

// The part of the screen that shows the deck. The rest is the sidebar's.
inline constexpr Rect deck_area{{0, 0}, {1080, 720}};

// How a deck lies on the screen, in either view.
struct Lens {
    Board board;
    Vec2 centre{}; // the place at the middle of `deck_area`
    Vec2 tile{};   // its size on the screen

    // The same place, by whichever way round is nearer the centre.
    [[nodiscard]] Vec2 unrolled(Vec2 place) const {
        place.y = centre.y + std::remainder(place.y - centre.y, static_cast<float>(board.size.y));
        return place;
    }

    [[nodiscard]] Vec2 to_screen(Vec2 place) const {
        return deck_area.centre() + (unrolled(place) - centre) * tile;
    }
    [[nodiscard]] Rect area_of(Cell cell) const {
        return Rect::around(to_screen(centre_of(cell)), tile);
    }

    [[nodiscard]] std::optional<Cell> tile_at(Vec2 point) const {
        const Cell cell = board.wrapped(cell_of(centre + (point - deck_area.centre()) / tile));
        return deck_area.contains(point) && board.contains(cell) ? std::optional(cell)
                                                                 : std::nullopt;
    }
};

} // namespace gloam::squad
