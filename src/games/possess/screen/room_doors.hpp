#pragma once

#include "games/possess/screen/room_light.hpp"
#include "games/possess/screen/room_painter.hpp"

namespace gloam::possess {

// The head of the stairs by which she came, if there is a wall south of the entry to hold them.
std::optional<Vec2> way_in_of(const Room& room);

// The foot of the door by which she leaves. With no wall north of the exit, it stands free.
Vec2 way_on_of(const Room& room);

// The parts of that door, from the back to the front: "way", "gate" and "frame".
std::string door_art(Level level, std::string_view part);

// The bars that shut behind her, and the door that opens ahead.
class RoomDoors {
public:
    // The room must outlive it.
    RoomDoors(const Room& room, const RoomLight& light);

    void pass_time(Seconds elapsed, bool is_clear);
    void add_light(LightMap& light) const;
    void draw_arrows(const RoomShot& shot) const;
    void queue_upright(const RoomShot& shot, DepthQueue& upright) const;
    void draw_glows(const RoomShot& shot, Vec2 witch) const;

private:
    void draw_door(const RoomShot& shot) const;
    void draw_trail(const RoomShot& shot, Vec2 witch) const;

    const Room* room_;
    std::optional<Vec2> way_in_;
    Vec2 way_on_;
    LightMask spill_;
    float time_ = 0;
    float open_ = 0; // from 0 to 1
};

} // namespace gloam::possess
