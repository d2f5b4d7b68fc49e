#pragma once

#include "ui/menu.hpp"

namespace gloam {

// Where a page's cells are, row by row. One that is scrolled away lies above or below the screen.
using CellRows = std::vector<std::vector<Rect>>;

// What the player does, in one frame, to the cell under the cursor.
struct Touch {
    Cell at{};                  // its column and row
    bool steered = false;       // keys or a pad were used, so it should be in view
    bool chosen = false;        // by a key, a pad or a click
    int step = 0;               // left or right, where it has its row to itself
    std::optional<Vec2> grip{}; // the pointer, from a click on it until the button is let go
};

// The cursor of a page that is more than a list, worked by mouse, keys or pad.
class GridCursor {
public:
    // Takes this frame's input. A press that chooses is spent.
    Touch take(Stage& stage, const CellRows& rows);

    [[nodiscard]] Cell at() const { return at_; }

private:
    void steer(Stage& stage, const CellRows& rows, Touch& touch);
    void point(Stage& stage, const CellRows& rows, Touch& touch);
    void move_to(Stage& stage, Cell cell);

    Steering steering_;
    Cell at_{};
    float across_ = 0; // where she last was in a row of several, to keep to that column
    bool gripping_ = false;
    bool following_ = false; // the pointer, under which a list may scroll
};

} // namespace gloam
