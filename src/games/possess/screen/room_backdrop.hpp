#pragma once

#include "games/possess/screen/room_relief.hpp"
#include "stage/ground_painter.hpp"

namespace gloam::possess {

// Paints all of a room that lies still, as if by day: its floors, chasms and walls.
class RoomBackdrop {
public:
    static constexpr int piece_tiles = 4;

    // The room and its relief must outlive it.
    RoomBackdrop(const Room& room, const RoomRelief& relief, int pixels_a_tile);
    RoomBackdrop(const RoomBackdrop&) = delete;
    RoomBackdrop& operator=(const RoomBackdrop&) = delete;

    [[nodiscard]] int pixels_a_tile() const { return ground_.pixels_a_tile(); }
    Image paint(Cell first_tile);

private:
    struct Spot {
        Cell pixel{}; // of the whole room
        Vec2 place{};
        Cell tile{};
    };

    void paint_relief(Image& piece, Cell first_tile, Cell tile) const;
    [[nodiscard]] Rgb cut_by_chasm(Rgb floor, const Spot& spot) const;
    [[nodiscard]] Rgb face_at(const Spot& spot) const;
    [[nodiscard]] Rgb top_at(const Spot& spot, float depth) const;
    [[nodiscard]] Rgb walled(Rgb floor, const Spot& spot) const;
    [[nodiscard]] bool shows_floor(Cell first_tile) const;
    [[nodiscard]] float inked(float distance) const;

    const Room* room_;
    const RoomRelief* relief_;
    GroundPlan plan_;
    GroundPainter ground_;
    Album album_;
    float pixel_; // in tiles
    // By style and by floor, of those that the room has.
    std::vector<const Image*> faces_;
    std::vector<const Image*> tops_;
    std::vector<const Image*> cliffs_;
};

} // namespace gloam::possess
