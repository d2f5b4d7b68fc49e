#pragma once

#include "games/possess/view/room.hpp"
#include "stage/camera.hpp"
#include "stage/depth_queue.hpp"
#include "stage/light_map.hpp"

#include <memory>

namespace gloam::possess {

// One frame of a room. The canvas draws in tiles, through the camera.
struct RoomShot {
    Stage& stage;
    const Camera& camera;
    LightMap& light;
};

// Draws a room, and nothing that lives in it. A frame calls these in their order here, and draws
// the light itself, once it has added any of its own. Walls never hide a body.
class RoomPainter {
public:
    // The room must outlive it. The door behind her shuts as soon as time passes.
    explicit RoomPainter(const Room& room);
    ~RoomPainter();
    RoomPainter(const RoomPainter&) = delete;
    RoomPainter& operator=(const RoomPainter&) = delete;

    // The way on opens once the room `is_clear`.
    void pass_time(Seconds elapsed, bool is_clear);

    // Floors, walls and chasms, over the whole of the view and as if by day.
    void draw_ground(const RoomShot& shot);

    // Begins the light map, and adds the room's own lights.
    void begin_light(const RoomShot& shot);

    // What shines on the floor or hangs on the walls: after the light, and under telegraphs.
    void draw_fittings(const RoomShot& shot);

    // A prop turns see-through while it hides any of those `feet`. What the shot refers to must
    // last until the queue is drawn.
    void queue_upright(const RoomShot& shot, DepthQueue& upright, std::span<const Vec2> feet);

    // Halos and motes, and in a clear room a trail from `witch` to the way on.
    void draw_glows(const RoomShot& shot, Vec2 witch);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gloam::possess
