#pragma once

#include "games/curse/screen/soul_watch.hpp"
#include "stage/sound.hpp"

namespace gloam::curse {

// What a player's Views sound like. The music follows only the danger that she can see or hear.
class Soundscape {
public:
    Soundscape(const Setup& setup, Sound& sound);

    // Call once a tick, and `keep_up` once a frame.
    void take(const View& view);
    void keep_up(const View& view, Seconds elapsed);

    [[nodiscard]] float danger() const { return danger_; }

private:
    void hear(const Noise& noise, const View& view);
    void feel(const Deed& deed);
    void follow_self(const Self& self);
    [[nodiscard]] Source source_at(Vec2 place, float range, const View& view) const;

    const Setup* setup_;
    Sound* sound_;
    Self before_;
    SoulWatch soul_;
    float danger_ = 0;
};

} // namespace gloam::curse
