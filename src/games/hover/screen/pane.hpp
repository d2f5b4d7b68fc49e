#pragma once

#include "games/hover/view/view.hpp"
#include "stage/camera.hpp"

namespace gloam::hover {

// One part of the screen, with what it looks at and for whom.
struct Pane {
    Camera camera;
    std::optional<Seat>
        viewer{};         // her craft is marked, her flames look harmless, her hits shake it
    bool labelled = true; // with names, streaks, crowns and points
};

// A camera for that part of the screen, which shows 40 tiles across the whole of it and about 27
// across a quarter. A tile is a whole number of pixels, which is the sharpest and the fastest.
inline Camera camera_for(const Rect& area) {
    const Vec2 share = area.size() / screen_size;
    const float tile = 2 * std::round(8 + 8 * std::sqrt(share.x * share.y));
    return Camera(area.size() / tile, area);
}

} // namespace gloam::hover
