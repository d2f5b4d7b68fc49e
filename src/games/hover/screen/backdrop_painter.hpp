#pragma once

#include "games/hover/screen/arena_light.hpp"
#include "stage/ground_painter.hpp"

namespace gloam::hover {

std::string art_of(const Arena& arena, Id<PropKind> kind);

// Paints all of an arena that never changes: its floor under its lamps, what the wet mirrors, and
// its walls. Done once, that leaves a frame a single pass over the screen.
class BackdropPainter {
public:
    static constexpr int piece_tiles = 8;

    // The arena and its light must outlive it. `ambient` is the light of the sky.
    BackdropPainter(const Arena& arena, const Rules& rules, ArenaLight& light, Rgb ambient,
                    int pixels_a_tile);
    BackdropPainter(const BackdropPainter&) = delete;
    BackdropPainter& operator=(const BackdropPainter&) = delete;

    [[nodiscard]] Rgb ambient() const { return ambient_; }
    [[nodiscard]] int pixels_a_tile() const { return ground_.pixels_a_tile(); }
    Image paint(Cell first_tile);

private:
    struct Piece {
        Image image;
        Cell corner{}; // in pixels
        Rect area;     // in tiles
        LightPatch light;
    };

    [[nodiscard]] Vec2 place_of(const Piece& piece, Cell pixel) const;
    Grid<Rgb> mirrored_neon(const Piece& piece);
    void light_floor(Piece& piece);
    void paint_floor_neon(Piece& piece);
    void paint_wall_face(Piece& piece, Cell tile, std::size_t style);
    void paint_wall_top(Piece& piece, Cell tile, std::size_t style);

    const Arena* arena_;
    ArenaLight* light_;
    Rgb ambient_;
    GroundPlan plan_;
    GroundPainter ground_;
    Album album_;
    std::vector<std::string> glows_; // by kind of prop; empty where it has none
};

} // namespace gloam::hover
