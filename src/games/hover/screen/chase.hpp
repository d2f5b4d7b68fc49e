#pragma once

#include "games/hover/screen/world_painter.hpp"

namespace gloam::hover {

// A camera that follows a player's craft, or for an onlooker whichever leads, and looks ahead of
// it.
class Chase {
public:
    Chase(const Arena& arena, const WorldPainter& world, const Rect& area,
          std::optional<Seat> seat);

    void advance(Seconds elapsed);
    [[nodiscard]] Pane pane() const;

private:
    void choose_quarry();

    const WorldPainter* world_;
    Rect arena_;
    Rect area_;
    std::optional<Seat> seat_;
    Seat quarry_;
    Vec2 offset_{}; // from it to the middle of the picture
};

// All of the arena, as large as fits in that area.
Pane whole_arena(const Arena& arena, const Rect& area);

} // namespace gloam::hover
