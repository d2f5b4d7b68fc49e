#pragma once

#include "core/random.hpp"
#include "games/possess/screen/soundscape_clock.hpp"
#include "games/possess/screen/soundscape_mix.hpp"

namespace gloam::possess {

// What a run sounds like, from where she stands. Making one loads the game's sounds.
class Soundscape {
public:
    Soundscape(const Setup& setup, Sound& sound);

    // Call once a tick.
    void take(const View& view);

    // Call once a frame while the run is on show, for the music and all that loops.
    void keep_up(const View& view);

    // What the last tick set off.
    [[nodiscard]] const SoundCues& played() const { return played_; }

private:
    void follow_her(SoundCues& cues, const View& view);
    void follow_feet(SoundCues& cues, const View& view);
    void follow_room(SoundCues& cues, const View& view);
    void keep_hazards(const View& view);
    void keep_room(const View& view);

    [[nodiscard]] const Room& room_of(const View& view) const {
        return setup_->rooms[view.where.room];
    }

    // What her cues are the changes of.
    struct Before {
        Ticks time{};
        std::optional<Tag> marked{};
        std::optional<Tag> boss{};
        Move special = Move::blink;
        bool special_was_ready = true;
        bool was_in_peril = false;
        bool doors_were_open = false;
        bool had_ended = false;
    };

    const Setup* setup_;
    Sound* sound_;
    CrowdMix mix_;
    AudibleClock clock_;
    std::map<Tag, float> gaits_; // how far each walker is through a pair of steps, from 0 to 1
    Before before_;
    Random random_;
    SoundCues played_;
};

// The piece that suits a moment, and how many of its layers.
struct Accompaniment {
    std::string_view piece;
    float danger = 0;
};

Accompaniment accompaniment_of(const View& view, Level level);

} // namespace gloam::possess
