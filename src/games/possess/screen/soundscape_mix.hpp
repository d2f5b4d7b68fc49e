#pragma once

#include "games/possess/screen/soundscape_cues.hpp"

#include <map>

namespace gloam::possess {

// Chooses what is heard of each tick's cues, so that a crowd is busy without being a roar.
class CrowdMix {
public:
    // Call once a tick. Of several cues for one effect, the nearest is the one that is kept.
    [[nodiscard]] SoundCues choose(SoundCues cues, Vec2 ears);

private:
    struct Playing {
        Ticks when{};
        SoundCue::Rank rank{};
    };

    [[nodiscard]] bool is_too_soon(const SoundCue& cue) const;

    std::map<std::string, Playing> last_;
    Ticks now_{};
    float din_ = 0; // about how many sounds began in the last third of a second
};

} // namespace gloam::possess
