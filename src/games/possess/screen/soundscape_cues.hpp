#pragma once

// Which effects tell of each event. data/possess/sound names them after the kinds and moves.

#include "games/possess/view/view.hpp"
#include "stage/sound.hpp"

namespace gloam::possess {

// An effect that is asked for. Whether it is played depends on what else is to be heard.
struct SoundCue {
    enum class Rank {
        vital,   // what she does and suffers, and what a boss does
        warning, // an enemy's wind-up
        blow,    // strikes, hits and deaths, of which only the nearest few are heard
        scenery  // the rest, which gives way in a crowd
    };

    std::string effect;
    Rank rank = Rank::vital;
    gloam::Source source{};
};
using SoundCues = std::vector<SoundCue>;

// In tiles. The screen's corners are about 18 from her.
namespace earshot {
inline constexpr float boss = 40;
inline constexpr float fight = 24;
inline constexpr float murmur = 11;
} // namespace earshot

// What she is told, rather than what happens somewhere.
SoundCue cue_for_her(std::string effect, const View& view, float volume = 1, float semitones = 0);

void add_cues(SoundCues& cues, const Event& event, const View& view);

// A footfall. A decayed body comes down harder on its bad leg.
void add_step(SoundCues& cues, const Figure& walker, bool on_bad_leg, bool in_water);

} // namespace gloam::possess
