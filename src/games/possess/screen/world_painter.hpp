#pragma once

#include "games/possess/view/view.hpp"
#include "stage/camera.hpp"
#include "stage/stage.hpp"

#include <memory>

namespace gloam::possess {

// Draws the room and all that happens in it, from Views alone. The HUD goes on top.
class WorldPainter {
public:
    // The setup must outlive it.
    explicit WorldPainter(const Setup& setup);
    ~WorldPainter();
    WorldPainter(const WorldPainter&) = delete;
    WorldPainter& operator=(const WorldPainter&) = delete;

    // Once a tick, and at least once before anything else. It follows her from room to room.
    void take(const View& view);

    // Once a frame, unless the game is paused. After the last tick it lets a death play out.
    void pass_time(Seconds elapsed);

    // `between` is how far the frame is from the tick before the last toward the last. Blows shake
    // its own copy of the camera. It leaves the canvas in the screen's units.
    void draw(Stage& stage, Camera camera, float between);

    // Where she is drawn. While she takes a host, this goes over to it with her soul.
    [[nodiscard]] Vec2 her_place(float between) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gloam::possess
