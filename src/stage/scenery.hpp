#pragma once

#include "stage/camera.hpp"
#include "stage/stage.hpp"

namespace gloam {

// What a quality keeps. None of it may tell a player anything.
struct Detail {
    float resolution = 1; // the scenery's, beside the window's
    float most_lines = 0; // of the scenery, however large the window; 0 for no limit
    float particles = 1;  // the share of each spray
    float weather = 1;    // the share of what only drifts by
    bool halos = true;    // round lamps and windows
};

Detail detail_at(Quality quality);

// While one lives, the world is drawn, and its art prepared, at the resolution that the player's
// quality asks for. Without a GPU, a frame's cost is mostly its pixels. The HUD comes afterwards,
// at the window's own.
class Scenery {
public:
    explicit Scenery(Stage& stage);
    ~Scenery();
    Scenery(const Scenery&) = delete;
    Scenery& operator=(const Scenery&) = delete;

    // From now on the canvas draws in tiles, within the camera's part of the screen, and the
    // camera shakes only if the player lets it.
    void look_through(Camera& camera);

    // Puts what was drawn in that area on the screen, and goes back to the screen's units.
    void show(const Rect& area = whole_screen);

private:
    void leave();

    Stage* stage_;
    bool is_small_ = false;
};

} // namespace gloam
