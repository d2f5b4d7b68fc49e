#pragma once

#include "ui/widgets.hpp"

namespace gloam {

// One line that a player types, at its end.
struct TextField {
    // Takes this frame's typing. Call it in every frame in which the field has the cursor.
    void take(Stage& stage);
    void draw(Stage& stage, const Rect& area, bool has_cursor) const;

    std::string text{};
    std::string hint{}; // shown while it is empty
    std::size_t most_letters = 64;
    bool masked = false;
    Seconds unchanged_for{};
};

} // namespace gloam
