#pragma once

#include "stage/canvas.hpp"

#include <functional>

namespace gloam {

// A picture of a map that is too slow to paint in a frame. It is painted in square pieces as they
// are wanted, for any number of cameras, and those that were wanted longest ago are forgotten.
class Mosaic {
public:
    // Gives the piece that has that tile in its top left corner.
    using Paint = std::function<Image(Cell first_tile)>;

    Mosaic(Window& window, int piece_tiles, std::size_t most_pieces, Paint paint)
        : window_(&window), piece_tiles_(piece_tiles), most_pieces_(most_pieces),
          paint_(std::move(paint)) {}

    // Draws that area of the map. A tile covers `tile_pixels` of what is drawn on.
    void draw(Canvas& canvas, const Rect& area, float tile_pixels);

    // Paints up to `most` of the area's pieces that are lacking.
    void prepare(const Rect& area, std::size_t most);

private:
    struct Piece {
        Cell place{};
        Texture texture;
        std::uint64_t wanted = 0; // when last, in calls of `draw`
    };

    [[nodiscard]] std::vector<Cell> places_in(const Rect& area) const;
    Piece* find(Cell place);
    Piece& paint(Cell place);

    Window* window_;
    int piece_tiles_;
    std::size_t most_pieces_;
    Paint paint_;
    std::vector<Piece> pieces_;
    std::uint64_t draws_ = 0;
};

} // namespace gloam
