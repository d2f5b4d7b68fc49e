#pragma once

#include "games/possess/screen/room_painter.hpp"

namespace gloam::possess {

std::string prop_art(const Room& room, Id<PropKind> kind);

// Art for a room, at the size at which the camera shows it.
const Sprite& room_sprite(const RoomShot& shot, std::string_view name, bool finished = false);

// The tint of an upright thing, which takes the light from just in front of its `foot`.
Rgba tint_before(const RoomShot& shot, Vec2 foot);

// Draws what stands in a room or hangs on its walls, and what shines of that which lies flat.
class RoomProps {
public:
    explicit RoomProps(const Room& room);

    void pass_time(Seconds elapsed);
    void draw_fittings(const RoomShot& shot) const;
    void queue_upright(const RoomShot& shot, DepthQueue& upright, std::span<const Vec2> feet);
    void draw_halos(const RoomShot& shot) const;

private:
    struct Shown {
        Prop prop;
        const PropKind* kind = nullptr;
        std::string body;
        std::string glow; // empty if it has no unlit parts
        bool is_in_the_way = false;
        float opacity = 1;
    };

    void draw(const RoomShot& shot, const Shown& shown) const;
    void draw_embers(const RoomShot& shot, Vec2 fire, const PropLight& light) const;

    std::vector<Shown> shown_;
    float time_ = 0;
};

} // namespace gloam::possess
