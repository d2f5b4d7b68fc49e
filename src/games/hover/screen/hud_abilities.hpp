#pragma once

#include "games/hover/screen/hud_style.hpp"

namespace gloam::hover {

inline constexpr std::size_t ability_count = 4;

// What works the rocket, spikes, dash and flame trail on one person's own device.
using AbilityControls = std::array<std::optional<Control>, ability_count>;

// The three cooldowns and the fuel, at the foot of her part of the screen.
class AbilityDials {
public:
    // Call with what she asks for, before it is played, to show her what isn't ready.
    void answer(const Craft& craft, const Input& input, Ticks now, const Rules& rules);
    void advance(Seconds elapsed);

    // With no `controls` she is only watched.
    void draw(Stage& stage, const HudFrame& frame, const Craft& craft, Ticks now,
              const Rules& rules, const std::optional<AbilityControls>& controls) const;

private:
    std::array<Seconds, ability_count> refused_for_{}; // how much longer each cue shows
};

} // namespace gloam::hover
